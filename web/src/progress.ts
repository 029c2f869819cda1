// What a pupil has done of each homework, kept in this browser.

import { attempt } from "./engine/library";
import type { Effort } from "./engine/teaching";

export interface Entry extends Effort {
  /** As on the ladder. It is for the pupil's eyes: a result link holds only the moves. */
  medal: number;
}

export interface Progress {
  name: string;
  /** By the puzzle's number. */
  entries: Record<number, Entry>;
}

export const UNBEGUN: Progress = { name: "", entries: {} };

const KEY = "exchequer.homework.v1";
/** Past this, the earliest tries stay, and the latest. */
const MAX_TRIES = 20;

/** By the homework's code: what the browser refused to store. */
const unstored = new Map<string, Progress>();

function isEntry({ tries, isHinted, medal }: Entry): boolean {
  const hasLines = tries.every((line) => typeof line === "string");
  return hasLines && typeof isHinted === "boolean" && typeof medal === "number";
}

/** Storage may be forbidden or damaged, and the homework then starts afresh. */
export function progressIn(code: string): Progress {
  const stored = attempt(() => {
    const progress: Progress = JSON.parse(localStorage.getItem(`${KEY}.${code}`) ?? "");
    const isSound =
      typeof progress.name === "string" && Object.values(progress.entries).every(isEntry);
    return isSound ? progress : undefined;
  });
  return unstored.get(code) ?? stored.value ?? UNBEGUN;
}

/** Returns whether the browser stored it. */
export function keepProgress(code: string, progress: Progress): boolean {
  const { error } = attempt(() => localStorage.setItem(`${KEY}.${code}`, JSON.stringify(progress)));
  if (error) unstored.set(code, progress);
  else unstored.delete(code);
  return !error;
}

export function entryOf({ entries }: Progress, number: number): Entry {
  return entries[number] ?? { tries: [], isHinted: false, medal: 0 };
}

/** The tries, once this line is on the board. Leaving the last of them begins a new one. */
export function withLine(tries: string[], line: string): string[] {
  const last = tries.at(-1);
  const begins = (whole: string, part: string): boolean => `${whole},`.startsWith(`${part},`);
  if (line === "" || (last && begins(last, line))) return tries;
  const earlier = last && begins(line, last) ? tries.slice(0, -1) : tries;
  return [...earlier.slice(0, MAX_TRIES - 1), line];
}
