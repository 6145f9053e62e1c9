/** The script of a forecast's thread. It is given a premise, and then answers each batch with the outcomes of its Wars. */
import { batchPlayerFor, type Batch, type PlayBatch, type Premise } from "../../src/forecast/batches.ts";

let play: PlayBatch | undefined;

addEventListener("message", ({ data }: MessageEvent<Premise | Batch>) => {
  if ("encounter" in data) play = batchPlayerFor(data);
  else postMessage(play?.(data));
});
