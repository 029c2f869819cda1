// Runs one job at a time, off the page's thread.

import { jobs, type Reply, type Request } from "./jobs";
import { attempt, start } from "./library";

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<Request>): Promise<void> => {
  await start(data.module);
  const job = jobs[data.job] as (input: unknown, show: (output: unknown) => void) => unknown;
  const show = (output: unknown): void => reply({ output, isDone: false });
  const { value, error } = attempt(() => job(data.input, show));
  reply({ output: value, error, isDone: true });
});
