/** One write that is due. It looks at the world again when its time comes, so it is safe to do twice. */
export type Chore = () => Promise<unknown>;

/** Says what this user should write for the world to be as it should in one respect. It writes nothing itself. */
export type Duty = () => Chore[];

/** One failure holds up no other chore. The first is thrown once all have been tried. */
export async function doChores(chores: Chore[]): Promise<void> {
  const results = await Promise.allSettled(chores.map(async (chore) => chore()));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}
