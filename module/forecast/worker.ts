/** The script of a forecast's thread. It answers each request with the outcomes of its Wars, or with what went wrong. */
import { batchPlayerFor, type Batch, type PlayBatch, type Premise } from "../../src/forecast/batches.ts";
import type { Outcome } from "../../src/forecast/trial.ts";

export interface BatchRequest extends Batch {
  /** Left out if it is that of the request before. */
  premise?: Premise;
}

/** An error is posted, because one that is thrown would reach the page without its stack. */
export type BatchAnswer = { outcomes: Outcome[] } | { error: unknown };

let play: PlayBatch = () => {
  throw new Error("A batch came before its premise.");
};

function answerTo({ premise, ...batch }: BatchRequest): BatchAnswer {
  try {
    if (premise) play = batchPlayerFor(premise);
    return { outcomes: play(batch) };
  } catch (error) {
    return { error };
  }
}

addEventListener("message", ({ data }: MessageEvent<BatchRequest>) => postMessage(answerTo(data)));
