import type { Character, Lasting, Origin } from "../../src/character/character.ts";
import { asItShouldBe, withoutEnded, type WorldState } from "../../src/effects/due.ts";
import type { WarInPlay } from "../../src/war/war.ts";
import { Refusal } from "../foundry/text.ts";
import { worldNow } from "../world/as-it-stands.ts";
import { carerOf, everyCharacter, isInMyCare } from "../world/characters.ts";
import { doChores, type Chore, type Duty } from "../world/duty.ts";

type Mending = (character: Character, uuid: string, world: WorldState) => Character;

function choresOf(mending: Mending, world: WorldState, worldByThen: () => WorldState): Chore[] {
  return everyCharacter().flatMap((character) => {
    const { parent, lasting, receipts, falter, falterIn } = character;
    if (!(lasting.length || receipts.length || falter || falterIn)) return [];
    const stored = character.ledger();
    if (mending(stored, parent.uuid, world) === stored || !isInMyCare(parent)) return [];
    return () => character.change((now) => mending(now, parent.uuid, worldByThen()));
  });
}

export const dueLifts: Duty = (world) => choresOf(asItShouldBe, world, worldNow);

/** Lifts what will be over once a War has moved on, as that may give Speed back and so change who is next. */
export function liftAhead(movedOn: WarInPlay): Promise<void> {
  const worldAhead = (): WorldState => {
    const world = worldNow();
    return { ...world, wars: [...world.wars.filter(({ id }) => id !== movedOn.id), movedOn] };
  };
  return doChores(choresOf(withoutEnded, worldAhead(), worldAhead));
}

export const imposedBy =
  ({ source, effect }: Pick<Origin, "source" | "effect">) =>
  ({ origin }: Lasting): boolean =>
    origin.source === source && origin.effect === effect;

/** An effect is not ended while it would have to lie on someone whom nobody at the table can free. */
export function refuseIfBeyondReach(origin: Pick<Origin, "source" | "effect" | "name">): void {
  const isStuck = everyCharacter().some(({ parent, lasting }) => lasting.some(imposedBy(origin)) && !carerOf(parent));
  if (isStuck) throw new Refusal("liftNeedsHost", { name: origin.name });
}
