/** The tokens of one enemy are told apart by a number after its name. */

/** A name without the number that tells one of a crowd from the others, as in "Imp 3" or Foundry's own "Imp (3)". */
export const unnumbered = (name: string): string => name.replace(/ (\d+|\(\d+\))$/, "");

/** The number that follows all those in use for a name. One that has no number counts as the first. */
export function nextNumberFor(name: string, namesInUse: string[]): number {
  const namesakes = namesInUse.filter((other) => other === name || unnumbered(other) === name);
  return 1 + Math.max(0, ...namesakes.map((other) => Number(other.slice(name.length).replaceAll(/\D/g, "")) || 1));
}
