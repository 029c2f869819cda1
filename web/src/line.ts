// A line of play, in which the sides take turns if the goal is forced.

import type { Setup } from "./engine/types";

/** Whether the move at this index is the defender's. */
export function isDefence({ forced }: Setup, at: number): boolean {
  return forced && at % 2 === 1;
}

/** How many of a line's first moves are the solver's. */
export function ownMoves({ forced }: Setup, length: number): number {
  return forced ? Math.ceil(length / 2) : length;
}

/** The index of the solver's move of this number, from 1. */
export function indexOfOwn({ forced }: Setup, number: number): number {
  return (number - 1) * (forced ? 2 : 1);
}

/** The number that a score sheet gives the move at this index. */
export function numberOf({ forced, turn }: Setup, at: number): number {
  return forced ? Math.floor((at + (turn === "b" ? 1 : 0)) / 2) + 1 : at + 1;
}

/** A move as a score sheet has it: "1. Qh5+", "Kg8", or "1… Qh4+" to begin with Black. */
export function scored(setup: Setup, at: number, text: string): string {
  if (!setup.forced) return text;
  const isWhite = (setup.turn === "w") !== isDefence(setup, at);
  if (isWhite) return `${numberOf(setup, at)}. ${text}`;
  return at === 0 ? `1… ${text}` : text;
}
