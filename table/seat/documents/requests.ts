/** The asking half of a write. Invalid data is reported and skipped, and a refusal by the server is thrown. */
import { asData, expandObject, isData, isEmpty, type Data } from "../../common/objects.ts";
import type { Write } from "../../common/protocol.ts";
import { configOf } from "../core/config.ts";
import { ask } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications, report } from "../core/notifications.ts";
import { combats, currentUser } from "../core/world.ts";
import { DataModel } from "../data/model.ts";
import type { Document, Operation } from "./document.ts";
import { childOf, worldDocument } from "./uuid.ts";

async function send(action: Write["action"], type: string, data: Data[], operation: Operation): Promise<Data[]> {
  if (!data.length) return [];
  const { parent, pack, ...options } = operation;
  if (pack || parent?.pack) throw new Error("A system's compendium is locked.");
  try {
    return (await ask<Write>({ kind: "write", write: { action, type, parent: parent?.uuid ?? null, data, options } }))
      .data;
  } catch (error) {
    notifications.error((error as Error).message);
    throw error;
  }
}

function ifValid<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    report(error);
    return undefined;
  }
}

/** Core cleans the data that it is given in place. */
function refuseFrozen(data: unknown): void {
  if (!isData(data) && !Array.isArray(data)) return;
  if (Object.isFrozen(data)) throw new TypeError("Cannot assign to a read only property of frozen data.");
  Object.values(data).forEach(refuseFrozen);
}

function existing({ parent, pack }: Operation, type: string, id: unknown): Document {
  if (pack) throw new Error("A system's compendium is locked.");
  const document = childOf(parent, type, id);
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

const documentsOf = (written: Data[], type: string, { parent }: Operation): Document[] =>
  written.flatMap(({ _id }) => childOf(parent, type, _id) ?? []);

export async function createDocuments(type: string, list: object[], operation: Operation): Promise<Document[]> {
  const user = currentUser();
  const accepted: Data[] = [];
  refuseFrozen(list);
  for (const entry of list) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry as Data);
    const source = operation.keepId ? data : { ...data, _id: null };
    const document = ifValid(() => new (configOf(type).documentClass)(source, { parent: operation.parent }));
    if (!document || (await document._preCreate(data, operation, user)) === false) continue;
    if (Hooks.call(`preCreate${type}`, document, data, operation, user.id)) accepted.push(document.toObject());
  }
  return documentsOf(await send("create", type, accepted, operation), type, operation);
}

export async function updateDocuments(type: string, list: Data[], operation: Operation): Promise<Document[]> {
  const user = currentUser();
  const accepted: Data[] = [];
  refuseFrozen(list);
  for (const changes of list.map(expandObject)) {
    const document = existing(operation, type, changes._id);
    if ((await document._preUpdate(changes, operation, user)) === false) continue;
    if (!Hooks.call(`preUpdate${type}`, document, changes, operation, user.id)) continue;
    const changed = ifValid(() => document.updateSource(changes, { dryRun: true, diff: operation.diff !== false }));
    if (changed && !isEmpty(changed)) accepted.push({ ...changed, _id: document.id });
  }
  return documentsOf(await send("update", type, accepted, operation), type, operation);
}

/**
 * A deleted token's Combatants go too, by a second write that only a Gamemaster may make, and which leaves the Combat's
 * `turn` as it was. Those of a token that has been replaced move to the new one.
 */
async function followTokens(deleted: Document[], replacements: Data): Promise<void> {
  for (const combat of combats.contents) {
    const orphans = combat.combatants.filter(({ sceneId, tokenId }) =>
      deleted.some(({ id, parent }) => id === tokenId && parent?.id === sceneId),
    );
    const gone = orphans.filter(({ tokenId }) => !replacements[tokenId]).map(({ id }) => id);
    const moved = orphans.flatMap(({ id, tokenId }) => {
      const uuid = replacements[tokenId];
      const token = typeof uuid === "string" ? worldDocument(uuid) : null;
      return token ? { _id: id, sceneId: token.parent?.id, tokenId: token.id } : [];
    });
    await Promise.all([
      updateDocuments("Combatant", moved, { parent: combat }),
      deleteDocuments("Combatant", gone, { parent: combat }),
    ]);
  }
}

export async function deleteDocuments(type: string, ids: string[], operation: Operation): Promise<Document[]> {
  const user = currentUser();
  const accepted: Document[] = [];
  for (const document of ids.map((id) => existing(operation, type, id))) {
    if ((await document._preDelete(operation, user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, operation, user.id)) accepted.push(document);
  }
  await send(
    "delete",
    type,
    accepted.map(({ _id }) => ({ _id })),
    operation,
  );
  if (type === "Token" && user.isGM) await followTokens(accepted, asData(operation.replacements));
  return accepted;
}
