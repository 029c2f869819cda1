// The boards of two or three coins as the corners of a square or a cube, with a flip as an edge.

import type { VNode } from "preact";
import type { Corner } from "../../engine/coins";
import { t } from "../../language";

/** What a corner's badge shows, what a screen reader says of it, and whether that is good. */
export interface Badge {
  sign: string;
  words: string;
  isGood: boolean;
}

interface Props {
  corners: Corner[];
  badge: (corner: Corner) => Badge | undefined;
  onPress: (corner: number) => void;
}

/** In hundredths of the picture: where the board of all tails is, and how far each head moves it. */
const SQUARE = { x: 22, y: 78, across: [56, 0], up: [0, 56] };
const CUBE = { x: 13, y: 88, across: [49, 0, 25], up: [0, 50, 26] };

function placeOf({ board }: Corner): [number, number] {
  const { x, y, across, up } = board.length === 2 ? SQUARE : CUBE;
  const moved = (steps: number[]): number =>
    steps.reduce((sum, step, coin) => (board[coin] === "H" ? sum + step : sum), 0);
  return [x + moved(across), y - moved(up)];
}

export function Cube({ corners, badge, onPress }: Props): VNode {
  const places = corners.map(placeOf);
  const edges = corners.flatMap(({ neighbours }, from) =>
    neighbours.filter((to) => to > from).map((to) => `M${places[from]}L${places[to]}`),
  );
  const draw = (corner: Corner, at: number): VNode => {
    const { board, colour } = corner;
    const [x, y] = placeOf(corner);
    const faces = [...board].map((face) => (face === "H" ? "heads" : "tails"));
    const mark = badge(corner);
    const label = [
      faces.map((face) => t(`cube-${face}`)).join(" "),
      colour === null ? t("cube-blank") : t("cube-colour", { colour }),
      mark?.words,
    ];
    return (
      <button
        key={board}
        type="button"
        class={`corner colour-${colour}`}
        style={{ left: `${x}%`, top: `${y}%` }}
        aria-label={label.filter(Boolean).join(", ")}
        onClick={() => onPress(at)}
      >
        <b>{colour ?? "?"}</b>
        <span>
          {faces.map((face, coin) => (
            <i key={`${coin}`} class={face} />
          ))}
        </span>
        {mark && <small class={mark.isGood ? "good" : "bad"}>{mark.sign}</small>}
      </button>
    );
  };
  return (
    <fieldset class="cube" aria-label={t("cube-name")}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={edges.join("")} />
      </svg>
      {corners.map(draw)}
    </fieldset>
  );
}
