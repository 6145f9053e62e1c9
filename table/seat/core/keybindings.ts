import { strict } from "./strict.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  editable?: Binding[];
  repeat?: boolean;
  onDown?(context: { event: KeyboardEvent }): boolean | void;
}

const actions = new Map<string, KeyAction>();

const bindingsOf = ({ editable = [] }: KeyAction): Required<Binding>[] =>
  editable.map(({ key, modifiers = [] }) => ({ key, modifiers }));

/** The table has no Configure Controls, so each action keeps its default keys. */
export const keybindings = strict("game.keybindings", {
  register(namespace: string, name: string, action: KeyAction): void {
    actions.set(`${namespace}.${name}`, action);
  },
  get(namespace: string, name: string): Required<Binding>[] {
    const action = actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`${namespace}.${name} is not a registered keybinding.`);
    return bindingsOf(action);
  },
});

/** A binding needs exactly its modifiers. The first action that gives true consumes the key. */
export function runKeybindings(event: KeyboardEvent): void {
  const held = Object.entries({ Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey })
    .flatMap(([modifier, isHeld]) => (isHeld ? modifier : []))
    .join();
  for (const action of actions.values()) {
    const isBound = bindingsOf(action).some(
      ({ key, modifiers }) => key === event.code && modifiers.toSorted().join() === held,
    );
    if (isBound && (action.repeat || !event.repeat) && action.onDown?.({ event })) return event.preventDefault();
  }
}

export const KeyboardManager = strict("KeyboardManager", {
  MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" },
});
