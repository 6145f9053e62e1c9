/** Draws assets/icons/portraits/: a frame for each side, around the emblems of a character's Orders. Run it after changing one. */
import { mkdirSync, writeFileSync } from "node:fs";

const FOLDER = "assets/icons/portraits";
const INK = "#262030";

const thorns = Array.from({ length: 16 }, (_, at) => {
  const [angle, radius] = [(at * Math.PI) / 8, at % 2 ? 22.5 : 31];
  return `${(32 + radius * Math.sin(angle)).toFixed(1)} ${(32 - radius * Math.cos(angle)).toFixed(1)}`;
});

/** The outline alone tells the sides apart: a bright, whole ring, or thorns. `room` is the scale of what it holds. */
const SIDES = {
  holy: {
    colour: "#e8c673",
    room: 0.9,
    frame: `<circle cx="32" cy="32" r="31" fill="#e8c673" stroke="${INK}" stroke-width="1.5"/>
  <circle cx="32" cy="32" r="28.4" fill="none" stroke="#8a6f35" stroke-width=".9" stroke-dasharray="0 3.717" stroke-linecap="round"/>
  <circle cx="32" cy="32" r="26.3" fill="${INK}"/>`,
  },
  unholy: {
    colour: "#ddd0ee",
    room: 0.78,
    frame: `<path d="M${thorns.join("L")}z" fill="#1c0f1a" stroke="#b992cc" stroke-width="1.8" stroke-linejoin="round"/>`,
  },
};

/** Each is drawn about the origin, within a radius of 25, and in the order of the game's own list. */
const ORDERS = {
  warrior: `<path d="M0-25l5 7V7H-5v-25zM-13 7h26l-2 5h-22zM-2.5 12h5v7h-5z"/><circle cy="21" r="3.8"/><path d="M0-16V4" stroke="${INK}" stroke-width="1.2"/>`,
  messenger: `<path d="M20-20C6-15-9-14-15-2c-4 8-3 15-4 21 4-4 7-4 12-4 6 0 10-2 12-6l-7-1c9 0 14-2 16-8l-9 0c10-2 15-9 15-20z"/><path d="M-13 11C-11 0-4-6 6-9" fill="none" stroke="${INK}" stroke-width="1.4" stroke-linecap="round"/>`,
  ministeringSpirit: `<path d="M0-25c2 6 7 9 7 14a7 7 0 0 1-14 0c0-5 5-8 7-14zM-19-1h38c-1 8-8 12-16 13v5l8 3v3h-22v-3l8-3v-5c-8-1-15-5-16-13z"/>`,
  minstrel: `<g fill="none" stroke="currentColor" stroke-linecap="round"><path d="M-17-17c9-1 2 12 2 20 0 9 6 14 15 14s15-5 15-14c0-8-7-21 2-20M-7 22H7" stroke-width="4.6"/><path d="M-12-10h24M-5.5-10v25M0-10v26M5.5-10v25" stroke-width="2"/></g>`,
};

const HALO = `<ellipse cy="-20" rx="8" ry="2.6" fill="none" stroke="currentColor" stroke-width="2.2"/>`;
const WINGED = `<circle cy="-9" r="5"/><path d="M0-2c4 0 5 8 7 24H-7C-5 6-4-2 0-2zM-7 1c-7-2-13-7-15-15-3 14 2 25 13 30zM7 1c7-2 13-7 15-15 3 14-2 25-13 30z"/>`;
const MINION = `<path d="M0-21c9 5 13 13 13 22l4 17-9-3-8 5-8-5-9 3 4-17c0-9 4-17 13-22z"/><path d="M0-11c5 4 7 7 7 11s-3 7-7 7-7-3-7-7 2-7 7-11z" fill="${INK}"/>`;

/** Where one to four emblems stand: the scale of each, and their centres. */
const LAYOUTS = [
  { scale: 1, centres: ["0 0"] },
  { scale: 0.66, centres: ["-12.5 0", "12.5 0"] },
  { scale: 0.52, centres: ["0 -13", "-12.5 8", "12.5 8"] },
  { scale: 0.46, centres: ["-11 -11.5", "11 -11.5", "-11 11.5", "11 11.5"] },
];

/**
 * @param {typeof SIDES.holy} look
 * @param {string} name
 * @param {string[]} emblems
 */
function draw({ colour, room, frame }, name, emblems) {
  const layout = LAYOUTS[emblems.length - 1];
  if (!layout) throw new Error(`${name} has ${emblems.length} emblems, and a portrait holds one to four.`);
  const { scale, centres } = layout;
  const placed = emblems.map(
    (emblem, at) => `    <g transform="translate(${centres[at]}) scale(${scale})">${emblem}</g>`,
  );
  writeFileSync(
    `${FOLDER}/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 64 64">
  ${frame}
  <g color="${colour}" fill="currentColor" transform="translate(32 32) scale(${room})">
${placed.join("\n")}
  </g>
</svg>
`,
  );
}

/** Each bit of a number stands for one Order. */
const combinations = Array.from({ length: 16 }, (_, bits) =>
  Object.entries(ORDERS).filter((_order, at) => bits & (1 << at)),
);

mkdirSync(FOLDER, { recursive: true });
for (const [side, look] of Object.entries(SIDES)) {
  draw(look, `${side}-minion`, [MINION]);
  for (const orders of combinations) {
    const name = [side, ...orders.map(([order]) => order)].join("-");
    const emblems = orders.map(([, emblem]) => emblem);
    draw(look, name, emblems.length ? emblems : [side === "holy" ? HALO + WINGED : WINGED]);
  }
}
