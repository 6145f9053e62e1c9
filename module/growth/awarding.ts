/** The Host's award of Honor, shared among a party. */
import { awardHonor, honorOf } from "../../src/growth/honor.ts";
import { award } from "../../src/growth/ranks.ts";
import { LIMITS } from "../../src/limits.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { Values } from "../ui/form/field.ts";
import { previewOf } from "../ui/form/preview.ts";
import { characterOf, type CharacterSystem } from "../world/characters.ts";
import { doChores } from "../world/duty.ts";
import { advanceOf, grow, growingOf } from "./stored.ts";
import { grouped, honorWord, rankName } from "./words.ts";

interface Award {
  party: CharacterSystem[];
  /** What is suggested for them all, and why. */
  suggested?: { amount: number; why: string };
  reason?: string;
  /** Nobody gets two awards with one id. */
  id?: string;
}

/** The players' characters that can advance. A Host who has no players yet plays the holy side. */
export function partyAmong(characters: CharacterSystem[]): CharacterSystem[] {
  const able = characters.filter(({ hasOrders }) => hasOrders);
  const played = able.filter(({ parent }) => parent.hasPlayerOwner);
  return played.length ? played : able.filter(({ side }) => side === "holy");
}

export const worldsParty = (): CharacterSystem[] =>
  partyAmong(game.actors.contents.flatMap((actor) => characterOf(actor) ?? []));

function shareText(character: CharacterSystem, share: number): string {
  const { figures } = growingOf(character);
  const { honor, ranksUp } = awardHonor(figures, share);
  const words = {
    name: character.parent.name,
    honor: honorWord(character),
    share: grouped(share),
    total: grouped(honor),
  };
  return [
    t("Growth.Award.share", words),
    honor < honorOf(figures) + share && t("Growth.Award.held"),
    ranksUp && t("Growth.Award.ranksUp", { rank: rankName(character, figures.rank + 1) }),
  ]
    .filter(Boolean)
    .join(" ");
}

export async function askAward({ party, suggested, reason, id = foundry.utils.randomID() }: Award): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  if (!party.length) throw new Refusal("noParty");
  const chosenIn = (values: Values): CharacterSystem[] => party.filter((_, at) => values[`member${at}`] !== false);
  const shareIn = (values: Values): number => Math.floor(Number(values.amount) / chosenIn(values).length);
  const members = party.map(({ parent }, at) => ({ name: `member${at}`, label: parent.name, value: true }));
  const answers = await askForm<Values>({
    title: t("Action.award"),
    intro: suggested?.why,
    submit: t("Action.award"),
    fields: [
      {
        name: "amount",
        label: t(party.length > 1 ? "Growth.Award.amountInAll" : "Growth.Honor.holy"),
        hint: party.length > 1 ? t("Growth.Award.shared") : undefined,
        value: suggested?.amount || null,
        limit: { ...LIMITS.honor, min: 1 },
      },
      { name: "reason", label: t("Growth.Award.reason"), value: reason, blank: "" },
      ...(party.length > 1 ? members : []),
    ],
    preview: (values) => previewOf(chosenIn(values).map((character) => shareText(character, shareIn(values)))),
    check(values) {
      if (!chosenIn(values).length) return t("Summary.needsCharacter");
      return shareIn(values) ? undefined : t("Growth.Award.tooLittle");
    },
  });
  if (!answers) return;
  await doChores(
    chosenIn(answers).map((character) => async () => {
      if (advanceOf(character.parent, id)) return;
      const told = shareText(character, shareIn(answers));
      await grow(character.parent, (now) => award(now, id, shareIn(answers), String(answers.reason)));
      notify("info", told);
    }),
  );
}
