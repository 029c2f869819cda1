// Numbers on a board: distances as a heat map, with its scale.

import type { VNode } from "preact";
import type { Setup, Square } from "../engine/types";
import { t } from "../language";
import { MAX_DETAILED_SIDE } from "../parts/Board";
import { Patches } from "../parts/Figures";
import { centreOf } from "../squares";

/** The most distances that the scale names. */
const MAX_TICKS = 9;

/** From near to far. Lightness falls all the way, so that colour is not needed to read it. */
function heat(share: number): string {
  return `oklch(${0.94 - 0.58 * share} 0.1 ${95 + 175 * share})`;
}

function isDeep(share: number): boolean {
  return share > 0.6;
}

export function isNumbered({ files, ranks }: Setup): boolean {
  return Math.max(files, ranks) <= MAX_DETAILED_SIDE;
}

export function Label(props: { square: Square; ranks: number; text: number; kind: string }): VNode {
  const [x, y] = centreOf(props.square, props.ranks);
  return (
    <text class={`number ${props.kind}`} x={x} y={y}>
      {props.text}
    </text>
  );
}

export function Heat({ table, setup }: { table: Record<Square, number>; setup: Setup }): VNode {
  const { ranks } = setup;
  const rings: Square[][] = [];
  for (const [square, moves] of Object.entries(table)) {
    rings[moves] ??= [];
    rings[moves].push(square);
  }
  const ring = (squares: Square[], moves: number): VNode => {
    const share = moves / Math.max(1, rings.length - 1);
    const kind = isDeep(share) ? "pale" : "";
    const labelled = isNumbered(setup) && moves > 0 ? squares : [];
    return (
      <g key={moves} style={{ fill: heat(share) }}>
        <Patches squares={squares} ranks={ranks} kind="heat" />
        {labelled.map((square) => (
          <Label key={square} square={square} ranks={ranks} text={moves} kind={kind} />
        ))}
      </g>
    );
  };
  return <g>{rings.map(ring)}</g>;
}

/** The colours of some distances, evenly spread from 0 to the furthest. */
export function Scale({ furthest }: { furthest: number }): VNode {
  const gaps = Math.min(furthest, MAX_TICKS - 1);
  const tick = (_: unknown, at: number): VNode => {
    const moves = Math.round((at * furthest) / Math.max(1, gaps));
    const share = moves / Math.max(1, furthest);
    return (
      <li key={moves}>
        <i style={{ background: heat(share) }} />
        {moves}
      </li>
    );
  };
  return (
    <ol class="scale" aria-label={t("explore-scale")}>
      {Array.from({ length: gaps + 1 }, tick)}
    </ol>
  );
}
