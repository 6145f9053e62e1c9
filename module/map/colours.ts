/** The map is dark or light as its picture is, so each colour is drawn over ink. */
export const COLOURS = {
  ink: 0x1e1b22,
  gold: 0xe2bd67,
  unholy: 0xcba3f0,
  good: 0x8fd3b0,
  bad: 0xf3a093,
  light: 0xf0e8d6,
  resolve: 0x68a9f0,
  passion: 0xe8894a,
};
