// What a panel says of its last action.

import { useState } from "preact/hooks";

/** What a panel has said, for as long as the thing that it was said of stays the same. */
export function useRemark<T>(subject: T): [string, (text: string, subject?: T) => void] {
  const [remark, setRemark] = useState<{ text: string; subject: T }>();
  const say = (text: string, of = subject): void => setRemark({ text, subject: of });
  return [remark?.subject === subject ? remark.text : "", say];
}
