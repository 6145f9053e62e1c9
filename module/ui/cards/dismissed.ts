/** The cards that this user has taken off the War panel. Each stays off, through a reload too, until it wants a new step. */
import { storedList } from "../../foundry/settings.ts";

/** More than the cards that are looked at on connecting. */
const MOST_KEPT = 20;

export const DISMISSED = storedList<{ card: string; steps: string[] }>("dismissed", undefined, "user");

export function isDismissed({ id }: ChatMessage.Implementation, steps: string[]): boolean {
  const kept = DISMISSED.get().find(({ card }) => card === id);
  return kept !== undefined && steps.every((step) => kept.steps.includes(step));
}

export function keepDismissed({ id }: ChatMessage.Implementation, steps: string[]): Promise<unknown> {
  const others = DISMISSED.get().filter(({ card }) => card !== id);
  return DISMISSED.set([...others, { card: id ?? "", steps }].slice(-MOST_KEPT));
}
