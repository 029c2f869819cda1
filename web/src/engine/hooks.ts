// Jobs, as a view uses them.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Input, Job, Output, Reply } from "./jobs";
import { Lane } from "./lane";

/** A lane that lasts as long as the view. */
export function useLane(): Lane {
  const lane = useMemo(() => new Lane(), []);
  useEffect(() => () => lane.close(), [lane]);
  return lane;
}

export interface Progress<V> extends Reply<V> {
  /** Whether the output is still that of an earlier input. */
  isStale: boolean;
}

/** Runs a job again whenever its input changes. With no input, it has no output. */
export function useJob<J extends Job>(job: J, input: Input<J> | undefined): Progress<Output<J>> {
  const lane = useLane();
  const key = JSON.stringify(input);
  const [heard, setHeard] = useState<Reply<Output<J>> & { key?: string }>({ isDone: false });
  useEffect(() => {
    if (key === undefined) lane.stop();
    else lane.run(job, JSON.parse(key), (reply) => setHeard({ ...reply, key }));
  }, [lane, job, key]);
  if (key === undefined) return { isDone: true, isStale: false };
  if (heard.key !== key) return { output: heard.output, isDone: false, isStale: true };
  return { ...heard, isStale: false };
}
