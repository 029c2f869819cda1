// What to tell the player.

import type { Solution } from "../engine/jobs";
import type { Setup, Slip } from "../engine/types";
import { ownMoves } from "../line";
import { counted } from "../words";

/** What is said in a chess position, by the player's side. */
export const TO_PLAYER = {
  w: {
    choose: "Choose a white piece.",
    chooseFirst: "Choose a white piece first.",
    thinking: "Black is thinking…",
    stalemate: "That is stalemate: Black has no move, and is not in check. Undo the move.",
    answered: (defence: string): string => `Black answers ${defence}. It is your move.`,
    refuted: (move: string, defence: string): string =>
      `${move} loses the par: Black refutes it with ${defence}. Retry, or play on.`,
  },
  b: {
    choose: "Choose a black piece.",
    chooseFirst: "Choose a black piece first.",
    thinking: "White is thinking…",
    stalemate: "That is stalemate: White has no move, and is not in check. Undo the move.",
    answered: (defence: string): string => `White answers ${defence}. It is your move.`,
    refuted: (move: string, defence: string): string =>
      `${move} loses the par: White refutes it with ${defence}. Retry, or play on.`,
  },
};

export function verdict(moves: number, par?: number, slip?: Slip | null): string {
  const solved = `Solved in ${counted(moves, "move")}`;
  if (par === undefined || moves < par) return `${solved}.`;
  if (moves === par) return `${solved}. That is par: nobody can do better.`;
  const over = `${solved}, ${moves - par} over par.`;
  if (!slip?.better) return over;
  return `${over} Move ${slip.number}, ${slip.played.words}, lost the par; ${slip.better.words}${slip.better.promotion ? "," : ""} keeps it.`;
}

/** `rest` is what is known of the way on from the moves `made`. */
export function hintText(
  setup: Setup,
  rest: Solution | undefined,
  made: number,
  par?: number,
): string {
  if (rest?.status === "unreachable") {
    return setup.forced
      ? "The goal can't be forced in time from here. Undo a move."
      : "There is no way on from here. Undo a move.";
  }
  if (!rest?.steps[0]) return "Thinking…";
  const left = ownMoves(setup, rest.steps.length);
  const isLost = rest.status === "optimal" && par !== undefined && made + left > par;
  const [move, more] = [rest.steps[0].words, counted(left, "move")];
  return isLost ? `Try ${move}: ${more} to go, which is over par.` : `Try ${move}: ${more} to go.`;
}
