/** What crosses between the server and a seat. It always travels as JSON text, and never synchronously. */
import type { Data } from "./objects.ts";

export const WORLD_DOCUMENTS = ["User", "Actor", "Item", "Scene", "ChatMessage", "Combat", "Macro"] as const;

/** For each kind of document, the kinds that it embeds and the fields that hold them. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Combat: { Combatant: "combatants" },
  Scene: { Token: "tokens", Wall: "walls" },
};

export interface Pack {
  /** As in `allies-of-majesty.songs`. */
  id: string;
  label: string;
  type: string;
  documents: Data[];
  /** True if the Host has hidden it from the players. */
  isRestricted?: boolean;
}

export interface World {
  documents: Record<string, Data[]>;
  settings: Data;
}

export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  /** The UUID of the embedding document. The Actor of an unlinked token has that token as its parent. */
  parent: string | null;
  /** Whole documents to create, changes with an `_id`, or only the `_id` of each to delete. */
  data: Data[];
  options: Data;
}

export interface Welcome {
  world: World;
  packs: Pack[];
  userId: string;
  active: string[];
  paused: boolean;
}

export type Request =
  | { kind: "join" }
  | { kind: "ready" }
  | { kind: "write"; write: Write }
  | { kind: "setting"; key: string; value: unknown; scope: string }
  | { kind: "pause"; paused: boolean }
  | { kind: "emit"; channel: string; message: unknown }
  | { kind: "dice"; count: number; faces: number; interactive: boolean };

export type Notice =
  /** `roots` are the top-level documents that the write touched, as they now are. */
  | { kind: "written"; write: Write; userId: string; rootType: string; roots: Data[] }
  | { kind: "setting"; key: string; value: unknown }
  | { kind: "pause"; paused: boolean }
  | { kind: "emitted"; channel: string; message: unknown; sender: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "pack"; pack: Pack }
  | { kind: "reply"; id: number; value?: unknown; error?: string };
