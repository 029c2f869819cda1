// The text in which a coach has gathered a class's result links.

import type { Reading, Slice } from "./slice";

export interface Results {
  text: string;
  /** The parameters of the result link that led here, until the text is edited. */
  opened?: string;
}

/** The library judges the link, so that one which is broken is named like any other. */
function read(parameters: URLSearchParams): Reading<Results> {
  const opened = parameters.toString();
  return { state: { text: `#view=results&${opened}\n`, opened } };
}

export const RESULTS: Slice<Results> = {
  initial: () => ({ text: "" }),
  // What is pasted may be a whole chat, which has no place in the browser's history.
  write: ({ opened }) => opened ?? "",
  read,
  // A link that is opened joins those that are there already.
  restore: (other, present) =>
    other.opened && !present.text.includes(other.text)
      ? { ...other, text: `${present.text}\n${other.text}`.trimStart() }
      : other,
};
