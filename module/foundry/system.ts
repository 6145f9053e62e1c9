export const SYSTEM_ID = "allies-of-majesty";

const systemPath = (path: string): string => `systems/${SYSTEM_ID}/${path}`;
export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);
export const iconPath = (name: string): string => systemPath(`assets/icons/${name}.svg`);

/** The name that `iconPath` made a path from. It is empty for any other picture. */
export function iconNameOf(path: string): string {
  const name = /assets\/icons\/(.+)\.svg$/.exec(path)?.[1] ?? "";
  return iconPath(name) === path ? name : "";
}

declare global {
  // Nothing reads `game` before Foundry is ready, settings and text aside.
  interface AssumeHookRan {
    ready: never;
  }
}

/** The `type` in the drag data of an Attribute or a Strike. */
export const ATTRIBUTE_DRAG = `${SYSTEM_ID}.attribute`;
