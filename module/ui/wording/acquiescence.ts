import { stateOf, type Acquiescence } from "../../../src/character/acquiescence.ts";
import { t } from "../../foundry/text.ts";

export const stateText = (acquiescence: Acquiescence): string => {
  const state = stateOf(acquiescence);
  return state && t(`Status.${state}`);
};

/** As in "4 Acquiescence, Moved". */
export const acquiescenceText = (acquiescence: Acquiescence): string =>
  [t("Acquiescence.total", { total: acquiescence.total }), stateText(acquiescence)].filter(Boolean).join(", ");
