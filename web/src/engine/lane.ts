// A worker in which each job gives way to the next.

import { cannotRun, didNotLoad } from "../failures";
import { spoken, t } from "../language";
import type { Input, Job, Output, Reply, Request } from "./jobs";
import { messageOf } from "./library";
import { suppliesFor } from "./modules";

/** How long a job may hold up the next one. Most are done by then, which spares a new worker. */
const GRACE_MS = 60;

interface Order {
  job: Job;
  input: unknown;
  hear: (reply: Reply) => void;
}

export class Lane {
  #worker?: Worker;
  #running?: Order;
  #waiting?: Order;
  #timer?: number;

  /** Once another job is given, nothing more is heard of this one. */
  run<J extends Job>(job: J, input: Input<J>, hear: (reply: Reply<Output<J>>) => void): void {
    this.#waiting = { job, input, hear: hear as Order["hear"] };
    if (!this.#running) this.#next();
    else this.#timer ??= setTimeout(() => this.#restart(), GRACE_MS);
  }

  stop(): void {
    this.#waiting = undefined;
    if (this.#running) this.#restart();
  }

  close(): void {
    this.#waiting = undefined;
    this.#restart();
  }

  #restart(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#next();
  }

  #next(): void {
    clearTimeout(this.#timer);
    [this.#running, this.#waiting, this.#timer] = [this.#waiting, undefined, undefined];
    if (!this.#running) return;
    this.#worker ??= this.#spawn();
    const [worker, { job, input }] = [this.#worker, this.#running];
    // If the job gives way while a module loads, its worker is ended, and takes no message.
    suppliesFor(job, input, spoken())
      .then((supplies) => worker.postMessage({ ...supplies, job, input } satisfies Request))
      .catch((error: unknown) => this.#hear(worker, { error: messageOf(error), isDone: true }));
  }

  #hear(worker: Worker, reply: Reply): void {
    if (worker !== this.#worker) return;
    if (!this.#waiting) this.#running?.hear(reply);
    // A failure may have been a lack of memory, which leaves the worker unfit.
    if (reply.error) this.#restart();
    else if (reply.isDone) this.#next();
  }

  #spawn(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.#hear(worker, data);
    worker.onerror = ({ message }: ErrorEvent): void => {
      // A script that never came gives a bare event.
      const why = message ? cannotRun("worker.js", message) : didNotLoad("worker.js");
      this.#hear(worker, { error: t("solver-failed", { why }), isDone: true });
    };
    return worker;
  }
}
