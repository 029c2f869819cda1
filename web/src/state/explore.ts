// The board that is being explored, and what is shown on it.

import { BLANK, type Work, withFreeStart, workOf } from "../editing";
import { t } from "../language";
import { isEmpty, joined, type Reading, type Slice, takeChoice } from "./slice";
import { WORK } from "./work";

export const MAX_EXPLORED_SIDE = 100;

export interface Exploration {
  /** A piece, its holes, and where its tour must end: at its start, if that is to be closed. */
  work: Work;
  isTour: boolean;
}

function initial(): Exploration {
  return { work: workOf({ ...BLANK, start: "d4" }, ""), isTour: false };
}

function write({ work, isTour }: Exploration): string {
  return joined(isTour ? "show=tour" : undefined, WORK.write(work));
}

/** Any puzzle's link will do, for its board, piece, holes and end. */
function read(parameters: URLSearchParams): Reading<Exploration> {
  const isTour = takeChoice(parameters, "show", ["distances", "tour"]) === "tour";
  if (isEmpty(parameters)) return { state: { ...initial(), isTour } };
  const { state, notes = [] } = WORK.read(parameters);
  if (state.isChess) {
    return { state: { ...initial(), isTour }, notes: [t("explore-no-position")] };
  }
  const { piece, start, end, blocked, treasures } = withFreeStart(state.setup, false);
  const files = Math.min(state.setup.files, MAX_EXPLORED_SIDE);
  const ranks = Math.min(state.setup.ranks, MAX_EXPLORED_SIDE);
  if (treasures.length > 0) notes.push(t("explore-no-stars"));
  if (files < state.setup.files || ranks < state.setup.ranks) {
    notes.push(t("explore-too-wide", { side: MAX_EXPLORED_SIDE }));
  }
  const work = workOf({ ...BLANK, files, ranks, piece, start, blocked, end }, "");
  return { state: { work, isTour }, notes };
}

export const EXPLORATION: Slice<Exploration> = { initial, write, read };
