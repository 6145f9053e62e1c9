/** The panel's markup names a token by a number, as an id that was made from a name would give a disguise away. */
const uuids: string[] = [];

export function handleOfToken(uuid: string): number {
  if (!uuids.includes(uuid)) uuids.push(uuid);
  return uuids.indexOf(uuid);
}

export const tokenOfHandle = (handle?: string): string => uuids[Number(handle)] ?? "";
