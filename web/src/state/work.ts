// A puzzle that is being set, which may be unfinished or illegal, in the address.

import { BLANK, EXAMPLE, inForce, type Work, workOf } from "../editing";
import { attempt, describe, openLink } from "../engine/library";
import type { Setup } from "../engine/types";
import { ANYWHERE } from "../squares";
import { joined, type Reading, type Slice, take, written, wrongValue } from "./slice";

const MAX_SIDE = 1e9;
const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Where the work differs from a blank one. */
function draftOf({ setup, isChess }: Work): string {
  const isChanged = ([key, value]: [string, unknown]): boolean =>
    !same(value, BLANK[key as keyof Setup]);
  const changed = Object.entries(setup).filter(isChanged);
  return JSON.stringify({ isChess, ...Object.fromEntries(changed) });
}

function isSound(key: string, value: unknown): boolean {
  const isSquare = (name: unknown): boolean => /^[a-z]{1,7}[1-9]\d{0,9}$/.test(`${name}`);
  const isMan = ([at, man]: [string, unknown]): boolean =>
    /^[a-h][1-8]$/.test(at) && /^[kqrbnp]$/i.test(`${man}`);
  const blank = BLANK[key as keyof Setup];
  if (key === "men") return typeof value === "object" && Object.entries(value ?? {}).every(isMan);
  if (Array.isArray(blank)) return Array.isArray(value) && value.every(isSquare);
  if (typeof blank === "number")
    return Number.isInteger(value) && +`${value}` >= 1 && +`${value}` <= MAX_SIDE;
  if (key === "turn") return value === "w" || value === "b";
  if (key === "start") return value === ANYWHERE || isSquare(value);
  return typeof value === typeof blank;
}

function readDraft(text: string, title: string): Work {
  const { isChess, ...keys } = attempt(() => JSON.parse(text)).value ?? {};
  const isWhole = Object.entries(keys).every(([key, value]) => isSound(key, value));
  if (typeof isChess !== "boolean" || !isWhole) throw wrongValue("draft", text);
  return { setup: { ...BLANK, ...keys }, isChess, title };
}

/** The puzzle's own link; and, if that does not hold all of the work, a `draft` that does. */
function write(work: Work): string {
  const setup = inForce(work);
  const link = attempt(() => describe(setup, work.title)).value?.link;
  if (link && draftOf(workOf(setup, "")) === draftOf(work)) return link;
  const title = written({ title: work.title || undefined });
  return joined(link ?? title, written({ draft: draftOf(work) }));
}

function read(parameters: URLSearchParams): Reading<Work> {
  const draft = take(parameters, "draft");
  if (draft !== undefined) return { state: readDraft(draft, parameters.get("title") ?? "") };
  const { setup, title, warnings } = openLink(parameters.toString());
  return { state: workOf(setup, title), notes: warnings };
}

export const WORK: Slice<Work> = { initial: () => workOf(EXAMPLE, ""), write, read };
