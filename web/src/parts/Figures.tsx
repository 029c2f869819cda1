// What stands on a board, in the library's drawings.

import type { VNode } from "preact";
import { figure } from "../engine/library";
import type { Move, Setup, Square } from "../engine/types";
import { ANYWHERE, UNIT } from "../squares";
import { contents } from "../words";
import { useCentres } from "./facing";

const drawings = new Map<string, string>();

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function figureUrl(name: string): string {
  const url = drawings.get(name) ?? svgUrl(figure(name));
  drawings.set(name, url);
  return url;
}

/** The given squares, as one path. */
export function Patches(props: {
  squares: Square[];
  ranks: number;
  kind: string;
  inset?: number;
}): VNode {
  const centreOf = useCentres(props.ranks);
  const half = UNIT / 2 - (props.inset ?? 0);
  const outline = (square: Square): string => {
    const [x, y] = centreOf(square);
    return `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`;
  };
  return <path class={props.kind} d={props.squares.map(outline).join("")} />;
}

/** Where the chosen piece may go: a dot on an empty square, and a ring round what it would take. */
export function Targets({ squares, setup }: { squares: Square[]; setup: Setup }): VNode {
  const centreOf = useCentres(setup.ranks);
  const dot = (square: Square): VNode => {
    const [cx, cy] = centreOf(square);
    const isTaken = contents(setup, square).length > 0;
    return (
      <circle key={square} class={isTaken ? "ring" : "dot"} cx={cx} cy={cy} r={isTaken ? 44 : 13} />
    );
  };
  return <g>{squares.map(dot)}</g>;
}

/**
 * `last` is the move that has just been made, whose piece glides to its square. Ordered stars are
 * numbered on from those `taken`.
 */
export function Figures({
  setup,
  last,
  taken = 0,
}: {
  setup: Setup;
  last?: Move;
  taken?: number;
}): VNode {
  const { ranks, treasures } = setup;
  const centreOf = useCentres(ranks);
  // On a large board, things are drawn larger than their squares.
  const side = UNIT * Math.max(1, Math.max(setup.files, ranks) / 40);
  const men = setup.men ?? (setup.start === ANYWHERE ? {} : { [setup.start]: setup.piece });
  const image = (square: Square, name: string, size: number): VNode => {
    const [x, y] = centreOf(square);
    const origin = last?.to === square && name !== "treasure" ? last.from : undefined;
    const [fromX, fromY] = centreOf(origin ?? square);
    return (
      <image
        key={`${name} ${origin} ${square}`}
        class={origin && "glides"}
        style={origin && { "--from": `${fromX - x}px, ${fromY - y}px` }}
        href={figureUrl(name)}
        x={x - size / 2}
        y={y - size / 2}
        width={size}
        height={size}
      />
    );
  };
  const target = (square: Square): VNode => {
    const [cx, cy] = centreOf(square);
    if (setup.men?.[square]) return <circle key={square} class="halo" cx={cx} cy={cy} r={46} />;
    return image(square, "treasure", 0.9 * side);
  };
  const turns = (square: Square): VNode => {
    const [x, y] = centreOf(square);
    return (
      <text key={square} class="turn" x={x} y={y + 3}>
        {treasures.flatMap((at, turn) => (at === square ? [taken + turn + 1] : [])).join(",")}
      </text>
    );
  };
  const distinct = [...new Set(treasures)];
  return (
    <g>
      <Patches squares={setup.blocked} ranks={ranks} kind="hole" />
      <Patches
        squares={/\d/.test(setup.end) ? [setup.end] : []}
        ranks={ranks}
        kind="finish"
        inset={7}
      />
      {distinct.map(target)}
      {setup.ordered && distinct.length <= 100 && distinct.map(turns)}
      {Object.entries(men).map(([at, man]) => image(at, man, side > UNIT ? 1.6 * side : UNIT))}
    </g>
  );
}
