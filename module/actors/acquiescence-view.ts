/** A character's Acquiescence on its sheet. */
import { LEAST_FOR, SWAY_STATES, type Acquiescence } from "../../src/character/acquiescence.ts";
import { LIMITS } from "../../src/limits.ts";
import { t } from "../foundry/text.ts";
import type { FieldView } from "../ui/form/form.ts";
import { withShownNumbers } from "../ui/secrecy.ts";
import { SheetForm } from "../ui/sheet/sheet-form.ts";
import type { Latest } from "./in-both-modes.ts";

/** The total that this user may know. Typing it keeps a state that lingers, as the Host's lowering it with time should. */
export function acquiescenceInput(latest: Latest, form: SheetForm): FieldView {
  const { total: value } = withShownNumbers(latest()).acquiescence;
  return form.custom(
    { name: "acquiescence", label: t("Acquiescence.label"), value, limit: LIMITS.acquiescence },
    (total) => latest().change({ type: "setAcquiescence", total }),
    (by) => latest().change({ type: "shiftAcquiescence", by }),
  );
}

/** A pip for each point. Those at which a state begins are named. */
export function acquiescencePips({ total }: Acquiescence): object[] {
  return Array.from({ length: LIMITS.acquiescence.max }, (_, below) => {
    const to = below + 1 === total ? below : below + 1;
    const begins = SWAY_STATES.find((state) => LEAST_FOR[state] === below + 1);
    const label = t("Sheet.setTo", { name: t("Acquiescence.label"), to });
    return { to, label, isFull: below < total, begins: begins && t(`Status.${begins}`) };
  });
}
