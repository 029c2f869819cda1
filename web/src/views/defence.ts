// The other side's answer, in a game whose goal is forced.

import { useEffect, useRef } from "preact/hooks";
import { useJob } from "../engine/hooks";
import type { Move, Setup } from "../engine/types";
import { useStore } from "../state/hooks";

/** Long enough to see one's own move land before the answer sets out. */
const PAUSE_MS = 550;

/** Why no answer will come, if none will. */
interface Silence {
  isStalemate: boolean;
  error?: string;
}

/**
 * Plays the longest defence when one `isDue`. It joins the move that it answers as one step of the
 * store, so that they are undone together.
 */
export function useDefence(setup: Setup, moves: Move[], isDue: boolean): Silence {
  const store = useStore();
  const { output, error, isStale } = useJob("defend", isDue ? { setup, moves } : undefined);
  const defence = isStale ? undefined : output;
  const since = useRef(0);
  useEffect(() => {
    since.current = performance.now();
  }, [moves]);
  useEffect(() => {
    if (!defence) return;
    const { from, to, promotion } = defence;
    const answer = (): void => {
      const game = store.get("play");
      if (game.moves !== moves) return;
      store.amend("play", { ...game, moves: [...moves, { from, to, promotion }] });
    };
    const timer = setTimeout(answer, since.current + PAUSE_MS - performance.now());
    return () => clearTimeout(timer);
  }, [store, defence, moves]);
  return { isStalemate: defence === null, error };
}
