/** Creating and deleting, in ways that are safe to do again and from two screens at once. */
import { Refusal } from "./text.ts";

/**
 * Creates those documents whose fixed ids are free. When another screen takes an id first, Foundry may refuse the
 * whole write, and the rest are then created without that one.
 */
export async function createMissing<Data extends { _id: string }>(
  wanted: Data[],
  exists: (id: string) => boolean,
  create: (missing: Data[]) => Promise<unknown>,
): Promise<void> {
  const missing = wanted.filter(({ _id }) => !exists(_id));
  if (!missing.length) return;
  try {
    await create(missing);
  } catch (error) {
    if (!missing.some(({ _id }) => exists(_id))) throw error;
    await createMissing(missing, exists, create);
  }
}

/** As `createMissing`, but it refuses, by `name`, if any is still missing. A module's veto throws nothing of itself. */
export async function createAll<Data extends { _id: string }>(
  name: string,
  wanted: Data[],
  exists: (id: string) => boolean,
  create: (missing: Data[]) => Promise<unknown>,
): Promise<void> {
  await createMissing(wanted, exists, create);
  if (!wanted.every(({ _id }) => exists(_id))) throw new Refusal("vetoed", { name });
}

interface Deletable {
  id: string | null;
  delete(): Promise<unknown>;
}

/** It is no failure if another screen deletes the document first. */
export async function deleteOnce(document: Deletable, collection: { has(id: string): boolean }): Promise<void> {
  const exists = (): boolean => collection.has(document.id ?? "");
  try {
    if (exists()) await document.delete();
  } catch (error) {
    if (exists()) throw error;
  }
}
