// Runs one job at a time, off the page's thread.

import { speak, t } from "../language";
import * as extras from "./extras";
import { jobs, type Reply, type Request } from "./jobs";
import { attempt, messageOf, start } from "./library";

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<Request>): Promise<void> => {
  speak(data.words);
  try {
    await start(data.modules.core);
    if (data.modules.extras) await extras.start(data.modules.extras);
  } catch (error) {
    const message = t("solver-short-of-memory", { detail: messageOf(error) });
    return reply({ error: message, isDone: true });
  }
  const job = jobs[data.job] as (input: unknown, show: (output: unknown) => void) => unknown;
  const show = (output: unknown): void => reply({ output, isDone: false });
  const { value, error } = attempt(() => job(data.input, show));
  reply({ output: value, error, isDone: true });
});
