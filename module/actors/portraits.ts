/** Keeps default portraits and token pictures in step with a character's side, its Orders and its disguises. */
import { ALLEGIANCES, ORDERS } from "../../src/character/attributes.ts";
import { isDefaultPortrait, nextPortrait, type Appearance, type Likeness } from "../../src/character/portraits.ts";
import { isOwnName } from "../../src/checks/disguise.ts";
import { fieldsOf, isOneOf, recordOf } from "../../src/values.ts";
import { hooks } from "../foundry/hooks.ts";
import { iconNameOf, iconPath } from "../foundry/system.ts";
import { attempt } from "../foundry/text.ts";
import { updatePaths } from "../foundry/writes.ts";
import { doAll, forEachCharacter } from "../world/duty.ts";
import { tokensOf } from "../world/tokens/acting-token.ts";
import { KEEPS_LAST_LOOK } from "../world/tokens/lasting-disguises.ts";
import { likenessOf } from "../world/tokens/looks.ts";
import { dispositionOf } from "./prototype-token.ts";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;
type Changes = Record<string, unknown>;

/** An Actor as it was before an update. */
interface Former extends Likeness {
  name: string;
}

/** Foundry hands an update's options from the hook before it to the hook after it. */
interface Options {
  former?: Former;
}

/** `token` is a token or a prototype token, and `changes` are those that it is about to take. */
function appearanceOf(
  likeness: Likeness,
  actorName: string,
  token: { name: string; disposition: unknown },
  changes: Changes = {},
): Appearance {
  const disposition = changes.disposition ?? token.disposition;
  const name = typeof changes.name === "string" ? changes.name : token.name;
  return {
    ...likeness,
    passesFor: ALLEGIANCES.find((side) => dispositionOf(side) === disposition) ?? "",
    hasOwnName: !name || isOwnName(name, actorName),
  };
}

/** An Actor's portrait is only ever shown with its own name. */
const underOwnName = (appearance: Appearance): Appearance => ({ ...appearance, hasOwnName: true });

function nextPath(present: string | null | undefined, before: Appearance, after: Appearance): string | undefined {
  const next = nextPortrait(iconNameOf(present ?? ""), before, after);
  return next && iconPath(next);
}

/** A form sends every field, so a picture that is sent unchanged was not chosen. */
const isChosen = (sent: unknown, present: unknown): boolean => sent !== undefined && sent !== present;

const withPicture = (token: Changes, src: string): Changes => ({
  ...token,
  texture: { ...fieldsOf(token.texture), src },
});

/** The changes that give an Actor the pictures that are due, in place of the plain icon of its type. */
function firstPictures(actor: Actor): Changes {
  const likeness = likenessOf(actor);
  if (!likeness || actor.isToken) return {};
  const now = appearanceOf(likeness, actor.name, actor.prototypeToken);
  const img = nextPath(actor.img, underOwnName(now), underOwnName(now));
  const src = nextPath(actor.prototypeToken.texture.src, now, now);
  return { ...(img && { img }), ...(src && { prototypeToken: withPicture({}, src) }) };
}

function changedLikeness(likeness: Likeness, { side, orders }: Changes): Likeness {
  return {
    type: likeness.type,
    side: isOneOf(side, ALLEGIANCES) ? side : likeness.side,
    orders: recordOf(ORDERS, (order) => Boolean(fieldsOf(orders)[order] ?? likeness.orders[order])),
  };
}

function followActor(actor: Actor, changes: Changes, options: Options): void {
  const former = likenessOf(actor);
  if (!former) return;
  const likeness = changedLikeness(former, fieldsOf(changes.system));
  if (JSON.stringify(likeness) !== JSON.stringify(former)) options.former = { ...former, name: actor.name };
  const concernsPictures = options.former || "prototypeToken" in changes || "name" in changes || "img" in changes;
  if (actor.isToken || !concernsPictures) return;

  const { prototypeToken } = actor;
  const sent = fieldsOf(changes.prototypeToken);
  const before = appearanceOf(former, actor.name, prototypeToken);
  const name = typeof changes.name === "string" ? changes.name : actor.name;
  const after = appearanceOf(likeness, name, prototypeToken, sent);
  const chosen = isChosen(changes.img, actor.img) ? String(changes.img) : undefined;
  const img = nextPath(actor.img, underOwnName(before), underOwnName(after));
  if (img && !chosen) changes.img = img;

  const { src: present } = prototypeToken.texture;
  if (isChosen(fieldsOf(sent.texture).src, present)) return;
  // Core gives a new portrait to a prototype token that has no picture of its own, but knows only the type's icon as such.
  const takesPortrait = chosen && after.hasOwnName && isDefaultPortrait(iconNameOf(present ?? ""), before);
  const src = takesPortrait ? chosen : nextPath(present, before, after);
  if (src) changes.prototypeToken = withPicture(sent, src);
}

/** A token keeps its disposition when the side changes. It keeps its frame too, or the players would see the change. */
function redrawTokens(actor: Actor, former?: Former): Promise<void> {
  const writes = (actor.token ? [actor.token] : tokensOf(actor)).flatMap((token) => {
    const likeness = likenessOf(token.actor);
    if (!likeness) return [];
    // The builder changes the name with the Orders, and a token may not have taken its new name yet.
    const name = former && isOwnName(token.name, former.name) ? former.name : actor.name;
    const before = appearanceOf(former ?? likeness, name, token);
    const src = nextPath(token.texture.src, before, { ...before, orders: likeness.orders });
    return src ? () => updatePaths(token, withPicture({}, src), { [KEEPS_LAST_LOOK]: true }) : [];
  });
  return doAll(writes);
}

/** A new token has its prototype's picture, but may have been given another name or disposition. */
function drawNewToken(token: Token): void {
  const { baseActor } = token;
  const likeness = likenessOf(baseActor);
  if (!baseActor || !likeness) return;
  const before = appearanceOf(likeness, baseActor.name, baseActor.prototypeToken);
  const src = nextPath(token.texture.src, before, appearanceOf(likeness, baseActor.name, token));
  if (src) token.updateSource({ texture: { src } });
}

/** The picture changes in the same write as the name, so that nobody sees a disguise with the true picture. */
function followToken(token: Token, changes: Changes): void {
  const { actor, texture } = token;
  const likeness = "name" in changes || "disposition" in changes ? likenessOf(actor) : undefined;
  if (!actor || !likeness || isChosen(fieldsOf(changes.texture).src, texture.src)) return;
  const before = appearanceOf(likeness, actor.name, token);
  const src = nextPath(texture.src, before, appearanceOf(likeness, actor.name, token, changes));
  if (src) Object.assign(changes, withPicture(changes, src));
}

/** Characters from before there were portraits get theirs. The tokens go first, so that this stays due if one of them fails. */
export const duePortraits = forEachCharacter({
  isDue: ({ parent }) => Object.keys(firstPictures(parent)).length > 0,
  async mend({ parent }) {
    await redrawTokens(parent);
    await updatePaths(parent, firstPictures(parent));
  },
});

/** Call this after the hooks that give a prototype token its name and its disposition. */
export function registerDefaultPortraits(): void {
  Hooks.on("preCreateActor", (actor) => void actor.updateSource(firstPictures(actor)));
  hooks.on("preUpdateActor", followActor);
  hooks.on("updateActor", (actor: Actor, _changes: Changes, { former }: Options, userId: string) => {
    if (userId === game.user.id && former) void attempt(() => redrawTokens(actor, former));
  });
  Hooks.on("preCreateToken", drawNewToken);
  hooks.on("preUpdateToken", followToken);
}
