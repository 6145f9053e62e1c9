import type { Check, Row } from "../../../src/checks/check.ts";
import { droppedFaces, facesOf, readingOf, termsOf } from "../../../src/checks/row.ts";
import { isFace } from "../../../src/dice/dice.ts";
import { ignoredStops, type CheckResult } from "../../../src/dice/read.ts";
import { counted, listed, signed, t, type TextKey } from "../../foundry/text.ts";
import { boonText, diceWords } from "../words.ts";

/** What a die adds to the net. Printed under it, this tells Pass, Neutral and Fail apart without colour. */
function worthOf(check: Check, { kinds, cancelled }: CheckResult, die: number): string {
  if (cancelled[die]) return "×";
  const worth = { twelve: check.rulings.twelveWorth, pass: 1, neutral: 0, fail: -1, one: -1 }[kinds[die] ?? "neutral"];
  return worth ? signed(worth) : "0";
}

/** `movesLeft` is undefined for a viewer who is not adjusting. */
export function diceView(check: Check, row: Row, result: CheckResult, movesLeft?: number): object[] {
  const ignoredDice = ignoredStops(result, readingOf(check, row));
  return facesOf(row).map((face, die) => {
    const natural = row.natural[die] ?? face;
    const kind = result.kinds[die] ?? "neutral";
    const locked = result.locked[die];
    const cancelled = result.cancelled[die];
    const ignored = ignoredDice.includes(die);
    const label = [
      t("Die.label", { position: die + 1, face, kind: t(`${diceWords(check)}.Die.${kind}`) }),
      natural !== face && t("Die.moved", { natural }),
      cancelled && t("Die.cancelled"),
      ignored && t("Die.ignored"),
      locked && result.epic && t(`${diceWords(check)}.locked.${result.epic}`),
    ];
    const control = (direction: "up" | "down", to: number): object | undefined =>
      movesLeft === undefined
        ? undefined
        : {
            direction,
            label: t(`Die.${direction}`, { position: die + 1, face }),
            refused: locked || movesLeft < 1 || !isFace(to),
          };
    return {
      die,
      face,
      kind,
      locked,
      cancelled,
      ignored,
      natural: natural === face ? 0 : natural,
      worth: ignored ? "0" : worthOf(check, result, die),
      label: label.filter(Boolean).join(", "),
      up: control("up", face + 1),
      down: control("down", face - 1),
    };
  });
}

/** The dice that Boon or Bane set aside, if any. */
export function droppedView(row: Row): object | undefined {
  const faces = droppedFaces(row).map((face) => ({ face, label: t("Die.dropped", { face }) }));
  return faces.length ? { faces, caption: t("Die.droppedBy", { boon: boonText(termsOf(row).boon) }) } : undefined;
}

/** Why dice are locked, or count for other than they show: in a word or two, and in a sentence. */
export interface DiceNote {
  name: string;
  text: string;
}

function ignoredNotes(check: Check, row: Row, result: CheckResult): DiceNote[] {
  const positions = ignoredStops(result, readingOf(check, row)).map((die) => String(die + 1));
  if (!positions.length) return [];
  const text = counted("Note.stopsIgnored", positions.length, { dice: listed(positions) });
  return [{ name: counted("Note.Name.stopsIgnored", positions.length), text }];
}

/** The defender's state is told before the roll too. */
export function diceNotes(check: Check, row: Row, result?: CheckResult): DiceNote[] {
  const { terms } = row;
  const notes: [name: TextKey, text: TextKey][] = [];
  if (terms.exposed) notes.push(["Status.exposed", "Note.exposed"]);
  else if (terms.surprised) notes.push(["Status.surprised", "Note.surprised"]);
  if (result && terms.defeated) notes.push(["Gist.defeated", "Note.defeated"]);
  if (result?.epic) notes.push([`${diceWords(check)}.Epic.${result.epic}`, `${diceWords(check)}.epic.${result.epic}`]);
  if (result?.automatic) notes.push(["Note.Name.automatic", `Note.automatic.${result.automatic}`]);
  if (result?.threatensStatus) notes.push(["Note.Name.status", "Note.status"]);
  const worded = notes.map(([name, text]) => ({ name: t(name), text: t(text) }));
  return [...worded, ...(result ? ignoredNotes(check, row, result) : [])];
}

export const poolNotes = ({ pool }: Row): string[] => (pool ? [t("Note.pool", { amount: pool })] : []);
