import { fieldsOf } from "../../src/values.ts";
import { characterOf, fighterOf } from "../world/characters/model.ts";

export const dispositionOf = (side: unknown): CONST.TOKEN_DISPOSITIONS =>
  side === "unholy" ? CONST.TOKEN_DISPOSITIONS.HOSTILE : CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/** A human is on no side, is the Host's alone, and has none of the values that core's bars would show. */
const humansToken = (): object => ({
  sight: { enabled: false },
  disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
  bar1: { attribute: null },
  bar2: { attribute: null },
});

/**
 * A Minion's tokens are a crowd, each with Wear of its own. Any other token is the character itself, and has sight,
 * without which its player's map is black. What the new Actor's own data says, as an import's does, stands.
 */
function shapeToken(actor: Actor.Implementation, data: unknown): void {
  const isIndividual = !characterOf(actor)?.traits.isRankAndFile;
  const defaults = {
    actorLink: isIndividual,
    sight: { enabled: isIndividual },
    disposition: dispositionOf(characterOf(actor)?.side),
    // A nameplate shows the token's name, as cards do, and never its Actor's. So a disguise holds.
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
  };
  const own = characterOf(actor)?.traits.isHuman ? humansToken() : {};
  const given = fieldsOf(fieldsOf(data).prototypeToken);
  const missing = Object.entries({ ...defaults, ...own }).filter(([key]) => given[key] === undefined);
  actor.updateSource({ prototypeToken: Object.fromEntries(missing) });
}

/** A disposition that came from the side follows it. One that the Host chose does not. */
function followSide(actor: Actor.Implementation, changes: Record<string, unknown>): void {
  const before = fighterOf(actor)?.side;
  const after = fieldsOf(changes.system).side;
  if (!before || !after || actor.isToken || actor.prototypeToken.disposition !== dispositionOf(before)) return;
  changes.prototypeToken = { disposition: dispositionOf(after), ...fieldsOf(changes.prototypeToken) };
}

export function registerPrototypeTokens(): void {
  Hooks.on("preCreateActor", shapeToken);
  Hooks.on("preUpdateActor", (actor, changes) => followSide(actor, fieldsOf(changes)));
}
