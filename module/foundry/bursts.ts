/** One action changes many documents in a burst, which should cost one redraw or one pass. */

const BURST_MS = 50;

/**
 * Gives a function that plans `run`, unless it is planned already. Core's `debounce` starts its wait afresh at each call,
 * and so would not run at all for as long as changes kept coming.
 */
export function oncePerBurst(run: () => void): () => void {
  let isPlanned = false;
  return () => {
    if (isPlanned) return;
    isPlanned = true;
    setTimeout(() => {
      isPlanned = false;
      run();
    }, BURST_MS);
  };
}
