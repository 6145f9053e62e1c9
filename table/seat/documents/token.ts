import { applyDelta } from "../../common/delta.ts";
import { asData, getProperty, randomID, type Data } from "../../common/objects.ts";
import { OWNERSHIP } from "../../common/ownership.ts";
import { configOf } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { manifest } from "../core/manifest.ts";
import { actors, currentUser, users } from "../core/world.ts";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField, type DataField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import type { Token } from "../ui/token.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { isSamePosition, positionOf, wayThrough, type Movement, type Position, type Waypoint } from "./movement.ts";
import type { Scene } from "./scene.ts";
import { id, number, text, UNKNOWN_ART } from "./schema.ts";
import type { User } from "./user.ts";

/** A bar that shows nothing has the attribute null, as in the Actors that Crucible and Draw Steel ship. */
const barField = (initial = ""): DataField =>
  new SchemaField({ attribute: new StringField({ required: true, nullable: true, initial }) });

export interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

/** What a token shares with an Actor's prototype token. */
export const tokenAppearance = (): Record<string, DataField> => ({
  name: text(),
  actorLink: new BooleanField(),
  width: number(1),
  height: number(1),
  texture: new SchemaField({ src: text(UNKNOWN_ART) }),
  disposition: number(-1),
  sight: new SchemaField({ enabled: new BooleanField() }),
  displayName: number(),
  displayBars: number(),
  bar1: barField(manifest.primaryTokenAttribute),
  bar2: barField(manifest.secondaryTokenAttribute),
});

/** What `move` asks of the update that it makes. */
interface Leg {
  id: string;
  method: string;
  chain: string[];
  waypoints: Waypoint[];
}

const unlinkedActors = new WeakMap<TokenDocument, Actor>();
const builtFrom = new WeakMap<TokenDocument, string>();
export const placeables = new Map<TokenDocument, Token>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare readonly parent: Scene;
  declare disposition: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare sort: number;
  declare elevation: number;
  declare hidden: boolean;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string };
  declare sight: { enabled: boolean };

  static override defineSchema(): Record<string, DataField> {
    const place = { x: number(), y: number(), elevation: number(), sort: number(), hidden: new BooleanField() };
    return { ...super.defineSchema(), ...tokenAppearance(), ...place, actorId: id(), delta: new ObjectField() };
  }

  get baseActor(): Actor | undefined {
    return actors.get(this.actorId);
  }

  get actor(): Actor | null {
    return (this.baseActor && (this.actorLink ? this.baseActor : unlinkedActors.get(this))) ?? null;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(currentUser(), "OBSERVER");
  }

  /** The table has no Regions. */
  get regions(): Set<never> {
    return new Set();
  }

  /** Only tokens of the viewed scene have one. */
  get object(): Token | null {
    return placeables.get(this) ?? null;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareBaseData(): void {
    if (this.actorLink || !this.baseActor) return;
    const source = applyDelta(this.baseActor._source, this._source.delta);
    // A write to one token reaches the whole scene, and rebuilding a crowd's Actors each time is slow.
    const text = JSON.stringify(source);
    if (builtFrom.get(this) === text) return;
    builtFrom.set(this, text);
    const actor =
      unlinkedActors.get(this)?.adopt(source) ??
      (new (configOf("Actor").documentClass)(source, { parent: this }) as Actor);
    unlinkedActors.set(this, actor);
    actor.prepareData();
  }

  /** Only a number that the schema stores is editable. */
  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): Bar | null {
    const attribute = alternative ?? (getProperty(this, `${barName}.attribute`) as string | null);
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const data = getProperty(system, attribute) as number | Data | undefined;
    const stored = (path: string): boolean =>
      system instanceof DataModel && system.schema.getField(path) instanceof NumberField;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stored(attribute) };
    if (typeof data?.value !== "number" || typeof data.max !== "number") return null;
    return {
      type: "bar",
      attribute,
      value: Math.trunc(data.value),
      max: Math.trunc(data.max),
      editable: stored(`${attribute}.value`),
    };
  }

  /** Each checkpoint ends an update. Gives false if the token was stopped on its way. */
  async move(waypoints: Partial<Waypoint> | Partial<Waypoint>[], { method = "api" } = {}): Promise<boolean> {
    const legs: Waypoint[][] = [[]];
    let last = positionOf(this);
    for (const given of [waypoints].flat()) {
      const waypoint = { ...last, action: this._inferMovementAction(), ...given };
      last = positionOf({ ...waypoint, x: Math.round(waypoint.x), y: Math.round(waypoint.y) });
      legs.at(-1)?.push({ ...waypoint, ...last });
      if (waypoint.checkpoint) legs.push([]);
    }
    const chain: string[] = [];
    for (const points of legs) {
      const end = points.at(-1);
      if (!end) continue;
      const leg: Leg = { id: randomID(), method, chain: [...chain], waypoints: points };
      await this.update({ ...positionOf(end) }, { movement: { [this.id]: leg } });
      if (!isSamePosition(this, end)) return false;
      chain.push(leg.id);
    }
    return true;
  }

  _inferMovementAction(): string {
    return "walk";
  }

  /** The table keeps no history of movement. */
  _shouldRecordMovementHistory(): boolean {
    return false;
  }

  /** Any change of position is a movement, which walls may cut short. An undo goes straight back. */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const origin = positionOf(this);
    const wanted = positionOf({ ...origin, ...(changes as Partial<Position>) });
    if (!isSamePosition(origin, wanted)) {
      const {
        id = randomID(),
        method = options.isUndo ? "undo" : "api",
        chain = [],
        waypoints = [{ ...wanted, action: options.isUndo ? "displace" : this._inferMovementAction() }],
      } = asData(asData(options.movement)[this.id]) as Partial<Leg>;
      const passed = method === "undo" ? waypoints : wayThrough(this, waypoints);
      const destination = positionOf(passed.at(-1) ?? origin);
      Object.assign(changes, destination);
      const movement: Movement = { id, method, chain, origin, destination, passed: { waypoints: passed } };
      if (passed.length) options._movement = { ...asData(options._movement), [this.id]: movement };
    }
    return super._preUpdate(changes, options, user);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const [movement, user] = [asData(options._movement)[this.id], users.get(userId)];
    if (!movement || !user) return;
    this._onUpdateMovement(movement as Movement, options, user);
    Hooks.callAll("moveToken", this, movement, options, user);
  }

  /** Runs in every seat. */
  _onUpdateMovement(_movement: Movement, _operation: Data, _user: User): void {}

  /** The unlinked Actor gets no delete event, but its windows close. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(unlinkedActors.get(this)?.apps ?? {})) void app.close();
  }
}
