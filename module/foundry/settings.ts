import { completeRulings, RULING_CHOICES, type Rulings } from "../../src/dice/rulings.ts";
import { fieldsOf } from "../../src/values.ts";
import { SYSTEM_ID } from "./system.ts";
import { attempt } from "./text.ts";

interface Options {
  scope: "world" | "user";
  requiresReload?: boolean;
  onChange?: () => void;
}

type Config = Options & Record<string, unknown>;

/** Foundry's settings, for keys that are not known to its types. */
interface Settings {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

/** Foundry's types allow only the settings that are declared to them. */
const settings = (): Settings => game.settings as unknown as Settings;

const listeners: (() => void)[] = [];

/** Hears of a change to any of the system's settings. */
export const onSettingChange = (listener: () => void): void => void listeners.push(listener);

function register(key: string, config: Config): void {
  function onChange(): void {
    config.onChange?.();
    for (const listener of listeners) listener();
  }
  settings().register(SYSTEM_ID, key, { ...config, onChange });
}

interface Setting<T> {
  register(): void;
  get(): T;
}

function setting<T>(key: string, config: Config, read: (stored: unknown) => T): Setting<T> {
  const text = { name: `AOM.Setting.${key}.name`, hint: `AOM.Setting.${key}.hint` };
  return {
    register: () => register(key, { ...text, config: true, ...config }),
    get: () => read(settings().get(SYSTEM_ID, key)),
  };
}

/** The first value is the default. */
export function choiceSetting<T extends string | number>(
  key: string,
  values: readonly [T, ...T[]],
  options: Options,
): Setting<T> {
  const choices = Object.fromEntries(values.map((value) => [value, `AOM.Setting.${key}.${value}`]));
  const config = { ...options, type: String, choices, default: String(values[0]) };
  return setting(key, config, (stored) => values.find((value) => String(value) === stored) ?? values[0]);
}

export const switchSetting = (key: string, options: Options, isOn = false): Setting<boolean> =>
  setting(key, { ...options, type: Boolean, default: isOn }, Boolean);

/** A list that the system keeps for itself, in the world or for one user. It is not shown among the settings. */
export const storedList = <Entry = string>(
  key: string,
  onChange?: () => void,
  scope: Options["scope"] = "world",
): Setting<Entry[]> & { set(list: Entry[]): Promise<unknown> } => ({
  register: () => register(key, { scope, config: false, type: Array, default: [], onChange }),
  get: () => settings().get(SYSTEM_ID, key) as Entry[],
  set: (list) => settings().set(SYSTEM_ID, key, list),
});

/** The same for an object. */
export const storedObject = (
  key: string,
  onChange: () => void,
): Setting<Record<string, unknown>> & { set(value: object): Promise<unknown> } => ({
  register: () => register(key, { scope: "world", config: false, type: Object, default: {}, onChange }),
  get: () => fieldsOf(settings().get(SYSTEM_ID, key)),
  set: (value) => settings().set(SYSTEM_ID, key, value),
});

/** A button among the Host's settings. Core requires an Application class, so it is given a stub. */
export function registerMenu(
  key: string,
  shown: Record<"name" | "label" | "hint" | "icon", string>,
  open: () => unknown,
): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(open);
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM_ID, key, { ...shown, type: Menu, restricted: true });
}

const RULINGS = {
  scale: choiceSetting("scale", RULING_CHOICES.scale, { scope: "world" }),
  twelveWorth: choiceSetting("twelveWorth", RULING_CHOICES.twelveWorth, { scope: "world" }),
  epicLock: choiceSetting("epicLock", RULING_CHOICES.epicLock, { scope: "world" }),
  social: choiceSetting("social", RULING_CHOICES.social, { scope: "world" }),
};

export function registerRulings(): void {
  for (const ruling of Object.values(RULINGS)) ruling.register();
}

export const worldRulings = (): Rulings =>
  completeRulings({
    scale: RULINGS.scale.get(),
    twelveWorth: RULINGS.twelveWorth.get(),
    epicLock: RULINGS.epicLock.get(),
    social: RULINGS.social.get(),
  });
