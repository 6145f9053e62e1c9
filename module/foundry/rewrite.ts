import { Queue } from "./queue.ts";
import { updatePaths } from "./writes.ts";

const MOST_MENDS = 3;

/** Keyed by the actor's UUID. */
const actorWrites = new Queue();

/** How to read one consistent state out of an actor, and which `system` data stores it. */
interface Store<State> {
  read(): State | undefined;
  write(state: State): object;
}

/** Writes a state, and gives the one that it covered, if someone else's write landed while it was on its way. */
async function writeAndListen<State>(
  actor: Actor.Implementation,
  store: Store<State>,
  state: State,
): Promise<State | undefined> {
  const heard: (State | undefined)[] = [];
  const hook = Hooks.on("updateActor", ({ uuid }) => {
    if (uuid === actor.uuid) heard.push(structuredClone(store.read()));
  });
  try {
    // Core cleans what it is given in place, so it gets a copy.
    await updatePaths(actor, { system: structuredClone(store.write(state)) }, { diff: false });
  } finally {
    Hooks.off("updateActor", hook);
  }
  // Hearing of this same write twice must not look like a crossing.
  const own = JSON.stringify(heard.at(-1));
  return heard.findLast((other) => JSON.stringify(other) !== own);
}

/**
 * Changes an actor by a rule, in one write of absolute values. If someone else's write lands while this one is on its
 * way, this one has covered it, and so the rule is worked again on what they wrote.
 */
export function rewrite<State>(
  actor: Actor.Implementation,
  store: Store<State>,
  rule: (state: State) => State,
): Promise<void> {
  return actorWrites.run(actor.uuid, async () => {
    let before = store.read();
    for (let mends = 0; before && mends <= MOST_MENDS; mends++) {
      const after = rule(before);
      if (after === before && !mends) return;
      before = await writeAndListen(actor, store, after);
    }
  });
}
