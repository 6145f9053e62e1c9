/** The table's switches live in its address, so they survive a reload and can be linked to. */
const DEFAULTS = {
  generation: "14",
  theme: "dark",
  /** "row", "column", or the name of the one seat to show. */
  view: "Host",
  /** Those who connect at once. The others do when they are first shown. */
  seats: "Host",
};

type Name = keyof typeof DEFAULTS;

export const preference = (name: Name): string => new URLSearchParams(location.search).get(name) ?? DEFAULTS[name];

export function prefer(name: Name, value: string): void {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  history.replaceState(null, "", url);
}
