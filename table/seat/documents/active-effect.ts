import { asData, asList, getProperty, setProperty, type Data } from "../../common/objects.ts";
import { generation, SHOW_ICON } from "../core/constants.ts";
import { ArrayField, BooleanField, ObjectField, SetField, type DataField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { name, number, text, typed, UNKNOWN_ART } from "./schema.ts";

/** In the order of v13's numeric modes. */
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const CHANGES: Record<string, (now: number, by: number) => number> = {
  multiply: (now, by) => now * by,
  add: (now, by) => now + by,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, by) => by,
};

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare img: string;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      ...typed("base"),
      name: name(),
      img: text(UNKNOWN_ART),
      disabled: new BooleanField(),
      statuses: new SetField(text()),
      ...(generation === 13
        ? { changes: new ArrayField(new ObjectField()) }
        : { showIcon: number(SHOW_ICON.CONDITIONAL) }),
    };
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** Not Foundry's. Effects here have no duration, so on v14 only ALWAYS shows. */
  get shownOnToken(): boolean {
    return !this.disabled && (generation === 13 ? this.statuses.size > 0 : this._source.showIcon === SHOW_ICON.ALWAYS);
  }

  /** Not Foundry's. Changes numbers in the actor's working data. */
  applyTo(actor: Document, now: string): void {
    const holder: Data = generation === 13 ? this._source : asData(this._source.system);
    for (const { key, value, mode, type, phase = "initial" } of asList(holder.changes)) {
      if (phase !== now) continue;
      const change = CHANGES[String(generation === 13 ? CHANGE_TYPES[Number(mode)] : type)];
      if (change) setProperty(actor, String(key), change(Number(getProperty(actor, String(key))), Number(value)));
    }
  }
}

/** On v14 it expires effects as a combat moves on. Those here have no duration, so it only has to be there. */
if (generation === 14) Object.assign(ActiveEffect, { registry: { refresh: async (): Promise<void> => {} } });
