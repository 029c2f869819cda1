// What to tell the player.

import type { Solution } from "../engine/jobs";
import type { Move, Setup, Slip } from "../engine/types";
import { t } from "../language";
import { ownMoves } from "../line";

export function refusalText({ to: square, promotion: piece }: Move, reason: string): string {
  if (piece) return t("play-refused-promotion", { piece, square, reason });
  return t("play-refused", { square, reason });
}

export function verdict(moves: number, par?: number, slip?: Slip | null): string {
  if (par === undefined || moves < par) return t("play-solved", { moves });
  if (moves === par) return t("play-solved-at-par", { moves });
  const solved = t("play-solved-over-par", { moves, over: moves - par });
  if (!slip?.better) return solved;
  const lost = t("play-slip", {
    number: slip.number,
    played: slip.played.words,
    better: slip.better.words,
    kind: slip.better.promotion ? "promotion" : "other",
  });
  return `${solved} ${lost}`;
}

/** `rest` is what is known of the way on from the moves `made`. */
export function hintText(
  setup: Setup,
  rest: Solution | undefined,
  made: number,
  par?: number,
): string {
  if (rest?.status === "unreachable") return t(setup.forced ? "hint-too-late" : "hint-no-way");
  if (!rest?.steps[0]) return t("hint-thinking");
  const left = ownMoves(setup, rest.steps.length);
  const isLost = rest.status === "optimal" && par !== undefined && made + left > par;
  return t(isLost ? "hint-move-over-par" : "hint-move", { move: rest.steps[0].words, moves: left });
}
