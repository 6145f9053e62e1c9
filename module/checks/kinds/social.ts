import type { Party } from "../../../src/character/party.ts";
import type { Row } from "../../../src/checks/check.ts";
import { impactsOf } from "../../../src/checks/impacts.ts";
import type { BandOf } from "../../../src/checks/kinds/index.ts";
import { worthOfRoll } from "../../../src/checks/kinds/social.ts";
import { receiptIdOf } from "../../../src/checks/progress.ts";
import { rollOf } from "../../../src/checks/row.ts";
import { counted, signed, t } from "../../foundry/text.ts";
import { characterFor } from "../../world/tokens/parties.ts";
import { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { limitText, ownSocialDialog, socialDialog } from "./social-dialog.ts";
import { scoreView, type CheckWording } from "./wording.ts";

/** The limit that a row breaks, as far as this user may know the rolls that its human has taken before it. */
function limitWarning(live: LiveCheck, rowId: string, { terms }: Row): string {
  const { opponent, time } = live.check;
  const approaches = characterFor(opponent)?.inPlay.approaches;
  if (!opponent || !approaches || !time || !terms.sway) return "";
  const own = approaches.findIndex(({ key }) => key === receiptIdOf(live.card, rowId).key);
  return limitText(opponent, own < 0 ? approaches : approaches.slice(0, own), terms.sway.side, time);
}

/** How the amount came about. Being Moved, or owed to the other side, is left out if that may have come of a secret result. */
function reckoning(live: LiveCheck, row: Row, recipient: Party): string[] {
  const { check } = live;
  const { band, parts } = worthOfRoll(check, row, rollOf(check, row));
  const isSecret = row.terms.secretSides.length > 0 && !live.seat.host;
  const told = [
    t("Social.Part.band", { band: t(`Social.Band.${band}`), amount: Math.abs(parts.band) }),
    parts.twelves > 0 && counted("Social.Part.twelves", parts.twelves),
    parts.moved > 0 && !isSecret && t("Social.Part.moved", { amount: parts.moved }),
  ];
  const why = row.terms.sway?.isFriendly && !isSecret ? "Social.reckonedFriendly" : "Social.reckoned";
  return [t(why, { name: nameOf(live, recipient), parts: told.filter(Boolean).join(", ") })];
}

export const SOCIAL_WORDING: CheckWording<BandOf<"social">> = {
  changesCharacters: false,
  dialog: ownSocialDialog,
  request: socialDialog,
  bandText: (band) => t(`Social.Band.${band}`),
  correctionLabel: (side) => t(`Social.${side}`),
  warning: limitWarning,
  reckoning,

  /** With no sheet to record it, the table is told what the roll is worth. */
  gainText(check, row) {
    if (impactsOf(check, row).length) return "";
    const { acquiescence } = worthOfRoll(check, row, rollOf(check, row));
    const isForTable = acquiescence !== 0 && !row.terms.sway;
    return isForTable ? t("Social.acquiescence", { amount: signed(acquiescence) }) : t("Social.noAcquiescence");
  },

  byline(live) {
    const { opponent, declared } = live.check;
    const name = opponent ? nameOf(live, opponent) : t("Social.someone");
    const means = declared.songSpp ? t("Social.asSong", { spp: declared.songSpp }) : t("Social.title");
    return [means, t(`Social.On.${declared.relation}`, { name })];
  },

  factors: (_check, terms, known) => ({
    own: scoreView(t("Social.skill"), terms.own, known.roller),
    opposing: scoreView(t("Social.composure"), terms.opposing, known.opposing),
  }),
};
