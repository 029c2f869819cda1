// Placing and moving things in a setup. Whether the result is sound is for the library to say.

import type { Opened, Setup, Square } from "./engine/types";
import { t } from "./language";
import { sideOf, withSoundRights } from "./rights";
import { ANYWHERE, nthSquare, placeOf, squareAt } from "./squares";
import { MEN } from "./words";

/** "star", "piece", "hole", "finish", or a FEN letter. */
export type Tool = string;

/** A puzzle that is being set. Its setup also keeps what does not apply now: see `inForce`. */
export interface Work {
  setup: Setup;
  isChess: boolean;
  title: string;
}

/** The keys that only a chess position has. */
const NO_CHESS = {
  men: null,
  goal: "collect",
  safety: "none",
  turn: "w",
  castling: "",
  passed: "",
  forced: false,
  within: 5,
} as const;

/** The goals that can be forced against every defence. */
export const FORCEABLE = ["mate", "check", "collect"];

export const BLANK: Setup = {
  files: 8,
  ranks: 8,
  piece: "knight",
  start: "a8",
  treasures: [],
  blocked: [],
  end: "any",
  ordered: false,
  solid: false,
  ...NO_CHESS,
};

export const EXAMPLE: Setup = { ...BLANK, treasures: ["a2", "b1", "b2", "b3", "c4", "e6"] };

/** The tool that places what is uppermost on a square. */
function toolOn(setup: Setup, square: Square): Tool | undefined {
  if (setup.men?.[square]) return setup.men[square];
  if (!setup.men && setup.start === square) return "piece";
  if (setup.treasures.includes(square)) return "star";
  if (setup.blocked.includes(square)) return "hole";
  return setup.end === square ? "finish" : undefined;
}

/** The setup with nothing on a square, unless it is the piece. */
function cleared(setup: Setup, square: Square): Setup {
  const men = Object.entries(setup.men ?? {}).filter(([at]) => at !== square);
  return {
    ...setup,
    treasures: setup.treasures.filter((at) => at !== square),
    blocked: setup.blocked.filter((at) => at !== square),
    end: setup.end === square ? "any" : setup.end,
    men: setup.men && Object.fromEntries(men),
  };
}

/** Places a tool's thing, or takes it away if it is there. */
export function pressed(setup: Setup, tool: Tool, square: Square): Setup {
  const [there, bare] = [toolOn(setup, square), cleared(setup, square)];
  if (there === "piece") return setup;
  if (tool === "star" && setup.treasures.includes(square)) {
    return { ...setup, treasures: bare.treasures };
  }
  if (tool === "finish" && setup.end === square) return { ...setup, end: "any" };
  if (tool === there) return bare;
  if (tool === "piece") return { ...bare, start: square };
  if (tool === "hole") return { ...bare, blocked: [...bare.blocked, square] };
  if (tool === "finish") return { ...setup, blocked: bare.blocked, end: square };
  if (tool !== "star") return { ...bare, men: { ...bare.men, [square]: tool } };
  // A star on a man of the other side marks it, and only one man can be won by force.
  const man = setup.men?.[square];
  if (man && sideOf(man) === setup.turn) return setup;
  if (setup.forced) return man ? { ...setup, treasures: [square] } : setup;
  return { ...setup, blocked: bare.blocked, treasures: [...setup.treasures, square] };
}

/** A drag along a path moves what it began on, or from an empty square, paints with the tool. */
export function dragged(setup: Setup, tool: Tool, path: Square[]): Setup {
  const [from = "", thing] = [path[0], toolOn(setup, path[0] ?? "")];
  const paint = (now: Setup, at: Square): Setup => (toolOn(now, at) ? now : pressed(now, tool, at));
  if (!thing && (tool === "star" || tool === "hole")) return path.reduce(paint, setup);
  const to = path.findLast((at) => at === from || !toolOn(setup, at)) ?? from;
  if (!thing) return paint(setup, to);
  const swap = (at: Square): Square => (at === from ? to : at);
  const men = Object.entries(setup.men ?? {}).map(([at, man]) => [swap(at), man]);
  return {
    ...setup,
    start: swap(setup.start),
    treasures: setup.treasures.map(swap),
    blocked: setup.blocked.map(swap),
    end: swap(setup.end),
    men: setup.men && Object.fromEntries(men),
  };
}

export function workOf(setup: Setup, title: string): Work {
  // The page shows squares by name, however the text gave them.
  const { coords: _, ...rest } = setup;
  if (!setup.men) return { setup: { ...BLANK, ...rest }, isChess: false, title };
  return { setup: { ...BLANK, ...rest, start: BLANK.start }, isChess: true, title };
}

function sides({ setup, isChess }: Work): [number, number] {
  return isChess ? [8, 8] : [setup.files, setup.ranks];
}

function isOn(work: Work, square: Square): boolean {
  const [files, ranks] = sides(work);
  const [file, rank] = placeOf(square);
  return file < files && rank < ranks;
}

/** The piece moves in from beyond the edge. */
function startOn({ start, files, ranks }: Setup): Square {
  if (start === ANYWHERE) return start;
  const [file, rank] = placeOf(start);
  return squareAt(Math.min(file, files - 1), Math.min(rank, ranks - 1));
}

/** What applies of the work: the things that are on its board, under the rules of its kind. */
export function inForce(work: Work): Setup {
  const { setup } = work;
  const { goal, safety, turn, castling, passed, forced, within } = setup;
  const treasures = setup.treasures.filter((square) => isOn(work, square));
  if (work.isChess) {
    const rules = { goal, safety, turn, castling, passed, forced, within };
    const things = { treasures: [...new Set(treasures)], men: setup.men ?? {} };
    return withSoundRights({ ...BLANK, ...things, ...rules });
  }
  const start = startOn(setup);
  // A piece that has moved in covers any hole there.
  const blocked = setup.blocked.filter((square) => isOn(work, square) && square !== start);
  const end = /\d/.test(setup.end) && !isOn(work, setup.end) ? "any" : setup.end;
  return { ...setup, ...NO_CHESS, start, treasures, blocked, end };
}

/** What the work keeps that does not apply now, in a sentence; or nothing. */
export function setAside(work: Work): string {
  const { setup, isChess } = work;
  const now = inForce(work);
  const stars = setup.treasures.filter((square) => !isOn(work, square)).length;
  const holes = setup.blocked.length - now.blocked.length;
  const men = isChess ? 0 : Object.keys(setup.men ?? {}).length;
  const things = [
    (now.files !== setup.files || now.ranks !== setup.ranks) &&
      t("aside-board", { size: `${setup.files}x${setup.ranks}` }),
    isChess && !letterOf(setup.piece) && t("aside-piece", { piece: setup.piece }),
    stars > 0 && t("aside-stars", { stars }),
    holes > 0 && t("aside-holes", { holes }),
    now.end !== setup.end && t("aside-finish"),
    now.ordered !== setup.ordered && t("aside-order"),
    men > 1 && t("aside-position"),
  ].filter(Boolean);
  return things.length > 0 ? t("aside", { things: things.join(", ") }) : "";
}

/** The work after an edit to what is in force. What is set aside stays. */
export function edited(work: Work, next: Setup): Work {
  const { setup } = work;
  const now = inForce(work);
  const hasChanged = (key: keyof Setup): boolean =>
    JSON.stringify(next[key]) !== JSON.stringify(now[key]);
  const keys = (Object.keys(next) as (keyof Setup)[]).filter(hasChanged);
  const merged: Setup = { ...setup, ...Object.fromEntries(keys.map((key) => [key, next[key]])) };
  for (const key of ["treasures", "blocked"] as const) {
    const aside = setup[key].filter((square) => !isOn(work, square));
    if (hasChanged(key)) merged[key] = [...next[key], ...aside];
  }
  return { ...work, setup: merged };
}

function letterOf(piece: string): string | undefined {
  return Object.keys(MEN)
    .find((key) => MEN[key] === piece)
    ?.toUpperCase();
}

/** The piece on its own, as White's army. */
function loneMan(setup: Setup): Record<Square, string> {
  const sides = { files: Math.min(setup.files, 8), ranks: Math.min(setup.ranks, 8) };
  const start = startOn({ ...withFreeStart(setup, false), ...sides });
  return { [start]: letterOf(setup.piece) ?? "N" };
}

function whiteMen(setup: Setup): [Square, string][] {
  return Object.entries(setup.men ?? {}).filter(([, man]) => man < "a");
}

/** As a chess position. At first that is the piece alone, with guards to be avoided. */
export function asExercise(work: Work): Work {
  const { setup } = work;
  if (work.isChess) return work;
  const black = Object.entries(setup.men ?? {}).filter(([, man]) => man >= "a");
  const lone = loneMan(setup);
  const isTeam = whiteMen(setup).length > 1 || whiteMen(setup)[0]?.[1] === "P";
  const isTaken = black.some(([square]) => square in lone);
  const men = isTeam || isTaken ? setup.men : { ...Object.fromEntries(black), ...lone };
  const safety = setup.men ? setup.safety : "strict";
  return { ...work, isChess: true, setup: { ...setup, men, safety } };
}

/** As a puzzle of one piece, which follows White's first if that has been changed. */
export function asPuzzle(work: Work): Work {
  const { setup } = work;
  const [start, letter] = whiteMen(setup).find(([, man]) => man !== "P") ?? [];
  const piece = MEN[letter?.toLowerCase() ?? ""];
  const isChanged = start && piece && loneMan(setup)[start] !== letter;
  return { ...work, isChess: false, setup: isChanged ? { ...setup, start, piece } : setup };
}

/** With the piece starting where it likes; or else on a square, the first empty one if need be. */
export function withFreeStart(setup: Setup, isFree: boolean): Setup {
  if (isFree) return { ...setup, start: ANYWHERE };
  if (setup.start !== ANYWHERE) return setup;
  const { files, ranks } = setup;
  for (let at = 0; at < files * ranks; at++) {
    const start = nthSquare(at, files, ranks);
    if (!toolOn(setup, start)) return { ...setup, start };
  }
  return { ...setup, start: setup.treasures[0] ?? squareAt(0, ranks - 1) };
}

/** With the other side answering or not. What can't go with a forced goal makes way for it. */
export function withForced(setup: Setup, forced: boolean): Setup {
  if (!forced) return { ...setup, forced, within: BLANK.within };
  const marks = setup.treasures.filter((square) => setup.men?.[square]);
  const isKept = setup.goal === "collect" ? marks.length === 1 : FORCEABLE.includes(setup.goal);
  const goal = isKept ? setup.goal : "mate";
  return { ...setup, forced, goal, safety: BLANK.safety, treasures: marks };
}

/**
 * The work with a pasted puzzle. A bare position says nothing of the goal, so that stays. If there is
 * none yet, a position with both kings is taken for a forced mate.
 */
export function pasted(work: Work, opened: Opened): Work {
  const { men, treasures, turn, castling, passed } = opened.setup;
  const title = opened.title || work.title;
  if (!men || opened.hasRules) return workOf(opened.setup, title);
  const setup = { ...work.setup, men, treasures, turn, castling, passed };
  const hasKings = ["K", "k"].every((king) => Object.values(men).includes(king));
  const isMate = !work.setup.men && hasKings && treasures.length === 0;
  return { setup: isMate ? withForced(setup, true) : setup, isChess: true, title };
}

/** So many stars on empty squares, at random, in place of the old ones. */
export function scattered(setup: Setup, number: number): Setup {
  const [bare, stars] = [{ ...setup, treasures: [] }, new Set<Square>()];
  const below = (bound: number): number => Math.floor(Math.random() * bound);
  for (let tries = 0; stars.size < number && tries < 100 * number; tries++) {
    const square = squareAt(below(setup.files), below(setup.ranks));
    if (!toolOn(bare, square)) stars.add(square);
  }
  return { ...setup, treasures: [...stars] };
}
