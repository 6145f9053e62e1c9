import { nameLeft, type Consequence, type Decision } from "../../src/stress/consequence.ts";
import { writerOf } from "../foundry/serving.ts";
import { Refusal, t } from "../foundry/text.ts";
import type { MessageKind } from "../ui/cards/kinds.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { Field } from "../ui/form/field.ts";
import type { Click } from "../ui/live-element.ts";
import { brief, logLines, privacy, throws, waiting } from "./as-message.ts";
import { drawConsequences } from "./card-view.ts";
import { ConsequenceModel, factsOf, scoundrelIn } from "./models.ts";
import { askStatement, reductionField } from "./posting.ts";
import { askBonus, seesRoll } from "./rolling.ts";
import { StressRoll } from "./stress-roll.ts";
import { handOver } from "./succession.ts";
import { CONSEQUENCES, land } from "./writer.ts";

const send = ({ message, data }: Click, decision: Decision): Promise<null> =>
  CONSEQUENCES.ask(message, { at: Number(data.row), revision: Number(data.revision), decision });

function consequenceAt({ message, data }: Click): Consequence {
  const consequence = factsOf(message).consequences[Number(data.row)];
  if (!consequence) throw new Refusal("gone");
  return consequence;
}

/** Dice that were thrown but could not be recorded. They stand, so that a lost message is never a second chance. */
const unrecorded = new Map<string, { roll: StressRoll; bonus: number }>();

async function resist(click: Click): Promise<void> {
  const { message } = click;
  const facts = factsOf(message);
  const { rating, attempt } = consequenceAt(click);
  const scoundrel = scoundrelIn(facts);
  if (!scoundrel || !writerOf(message)) throw new Refusal(scoundrel ? "noWriter" : "gone");
  const key = [message.id, click.data.row, attempt, scoundrel.ratings[rating]].join();
  let thrown = unrecorded.get(key);
  if (!thrown) {
    const answers = await askBonus(scoundrel, rating);
    if (!answers) return;
    thrown = { roll: StressRoll.forPool(scoundrel.ratings[rating] + answers.bonus), bonus: answers.bonus };
    await thrown.roll.evaluate({ allowInteractive: seesRoll(facts, game.user, message.author?.id) });
    unrecorded.set(key, thrown);
  }
  await send(click, { type: "resist", dice: thrown.roll.faces, bonus: thrown.bonus });
  unrecorded.delete(key);
}

/** A decision that needs one typed value. */
const typed =
  (type: "rename" | "reduce", field: (consequence: Consequence) => Field) =>
  async (click: Click): Promise<void> => {
    const answers = await askForm({
      title: t(`Action.${type}`),
      submit: t("Dialog.save"),
      glossary: "scoundrel",
      fields: [field(consequenceAt(click))],
    });
    if (answers) await send(click, { ...answers, type } as Decision);
  };

const plain = (type: "armor" | "accept" | "die" | "undo") => (click: Click) => send(click, { type });

export const CONSEQUENCE_KIND: MessageKind = {
  draw: drawConsequences,
  glossary: "scoundrel",
  isSound: ({ system }) => system instanceof ConsequenceModel,
  waiting,
  brief,
  throws,
  logLines,
  privacy,
  concerns: (message, uuid) => factsOf(message).roller.actor === uuid,
  actions: {
    resist,
    armor: plain("armor"),
    heavy: plain("armor"),
    accept: plain("accept"),
    die: plain("die"),
    undo: plain("undo"),
    rename: typed("rename", (consequence) => ({ name: "name", label: t("Stress.name"), value: nameLeft(consequence) })),
    reduce: typed("reduce", ({ kind, reduction }) => reductionField(kind, reduction)),
    land: ({ message }) => land(message),
    handOver: ({ message }) => handOver(factsOf(message)),
    async state({ message }) {
      const statement = await askStatement();
      if (statement) await CONSEQUENCES.ask(message, { statement });
    },
  },
};
