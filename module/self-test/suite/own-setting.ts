/** A world setting of the self-test's own, which is empty between runs. */
import { call } from "./untyped.ts";

const KEY = "selfTest";
let isRegistered = false;
let heard = "";

export function watchOwnSetting(): void {
  heard = "";
  if (isRegistered) return;
  const onChange = (): void => void (heard = JSON.stringify(call(game.settings, "get", game.system.id, KEY)));
  const config = { scope: "world", config: false, type: Object, default: {}, onChange };
  call(game.settings, "register", game.system.id, KEY, config);
  isRegistered = true;
}

/** The value, as JSON, that could be read when this client was last told of a change. */
export const heardOfOwnSetting = (): string => heard;

export const saveOwnSetting = (value: object): Promise<unknown> =>
  call(game.settings, "set", game.system.id, KEY, value);
