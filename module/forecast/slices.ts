/** Plays a forecast on the page's own thread, a few milliseconds at a time. */
import type { Forecast } from "../../src/forecast/forecast.ts";

const SLICE_MS = 5;

/** Lets the page draw and take clicks. It waits for a message, as a background tab holds each timer back for a second. */
function giveWay({ port1, port2 }: MessageChannel): Promise<unknown> {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** Plays until the forecast is done, or `signal` is aborted. A forecast that was stopped can be played on later. */
export async function playInSlices(
  forecast: Forecast,
  { signal, afterSlice }: { signal?: AbortSignal; afterSlice?: () => void } = {},
): Promise<void> {
  const channel = new MessageChannel();
  try {
    while (!forecast.isDone) {
      await giveWay(channel);
      if (signal?.aborted) return;
      const end = performance.now() + SLICE_MS;
      do forecast.advance();
      while (!forecast.isDone && performance.now() < end);
      afterSlice?.();
    }
  } finally {
    channel.port1.close();
  }
}
