// Which way up a board is drawn.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Square } from "../engine/types";
import { centreOf, UNIT } from "../squares";

/** Whether Black is at the bottom. Only a chess position is turned, so such a board is square. */
export const Turned = createContext(false);

/** Where a square's centre is, on the board that the caller is drawn in. */
export function useCentres(ranks: number): (square: Square) => [number, number] {
  const isTurned = useContext(Turned);
  return (square) => {
    const [x, y] = centreOf(square, ranks);
    return isTurned ? [UNIT * ranks - x, UNIT * ranks - y] : [x, y];
  };
}
