/** Each reason is worded under `Refusal` in the language file. */
type RuleReason =
  | "defeatedSustains"
  | "forcedStatus"
  | "gone"
  | "barredInStance"
  | "grantedWeapon"
  | "usedUpInTurn"
  | "usedUpInCycle"
  | "usedUpInWar"
  | "heardAlready"
  | "human"
  | "inspiredAlready"
  | "noEarlierTurn"
  | "noFighters"
  | "noHolyToForecast"
  | "noInspiration"
  | "nobodyInRange"
  | "notYourTurn"
  | "noUnholyToForecast"
  | "onlyOnSelf"
  | "persuaded"
  | "released"
  | "singerGone"
  | "tooMany"
  | "tooManyToForecast"
  | "unknownAttribute";

/** The rules do not allow a command, and nothing has been changed. */
export class RuleRefusal extends Error {
  readonly reason: RuleReason;
  readonly words: Record<string, string | number>;

  constructor(reason: RuleReason, words: Record<string, string | number> = {}) {
    super(reason);
    this.reason = reason;
    this.words = words;
  }
}
