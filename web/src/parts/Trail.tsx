// Moves drawn on a board.

import type { VNode } from "preact";
import type { Move, Setup, Square, Step } from "../engine/types";
import { isDefence, numberOf } from "../line";
import { MAX_DETAILED_SIDE } from "./Board";
import { useCentres } from "./facing";

type Point = [number, number];

const DISC = 17;
/** Longer routes are a plain line. */
const MAX_NUMBERED = 150;

function Shaft({ from, to, gap }: { from: Point; to: Point; gap: number }): VNode {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.hypot(dx, dy) - gap - 3;
  const angle = (180 * Math.atan2(dy, dx)) / Math.PI;
  return (
    <g transform={`translate(${from}) rotate(${angle})`}>
      <path class="shaft" d={`M${gap + 3} 0H${tip - 14}`} />
      <path class="head" d={`M${tip} 0l-21 9v-18z`} />
    </g>
  );
}

/** One bold arrow: a hint, or a mistake. */
export function Arrow({ move, ranks, kind }: { move: Move; ranks: number; kind: string }): VNode {
  const centreOf = useCentres(ranks);
  return (
    <g class={`arrow ${kind}`}>
      <Shaft from={centreOf(move.from)} to={centreOf(move.to)} gap={14} />
    </g>
  );
}

export function Line({ steps, setup }: { steps: Move[]; setup: Setup }): VNode {
  const centreOf = useCentres(setup.ranks);
  const leg = ({ from, to }: Move): string => `M${centreOf(from)}L${centreOf(to)}`;
  return <path class="line" d={steps.map(leg).join("")} />;
}

/** Numbered arrows. A number moves aside for another on its square, or for a piece. */
export function Trail({ steps, setup }: { steps: Step[]; setup: Setup }): VNode {
  const centreOf = useCentres(setup.ranks);
  if (Math.max(setup.files, setup.ranks) > MAX_DETAILED_SIDE || steps.length > MAX_NUMBERED) {
    return <Line steps={steps} setup={setup} />;
  }
  const latest = new Map<Square, Point>();
  const legs = steps.map((step, at) => {
    const visits = steps.filter((other) => other.to === step.to);
    const isTaken = setup.men ? step.to in setup.men : step.to === setup.start;
    const offset = isTaken ? 42 : visits.length > 1 ? 27 : 0;
    const angle = 2 * Math.PI * (visits.indexOf(step) / visits.length + 0.125);
    const [x, y] = centreOf(step.to);
    const from = latest.get(step.from) ?? centreOf(step.from);
    const to: Point = [x + offset * Math.cos(angle), y - offset * Math.sin(angle)];
    latest.set(step.to, to);
    const kind = isDefence(setup, at) ? "arrow defence" : undefined;
    return { from, to, at, kind, number: numberOf(setup, at), takes: step.takes };
  });
  return (
    <g class="arrow">
      {legs.map(({ from, to, at, kind }) => (
        <g key={at} class={kind}>
          <Shaft from={from} to={to} gap={DISC} />
        </g>
      ))}
      {legs.map(({ to, at, kind, number, takes }) => (
        <g
          key={at}
          class={takes ? "disc takes" : `disc ${kind ?? ""}`.trim()}
          transform={`translate(${to})`}
        >
          <circle r={DISC} />
          <text font-size={number < 100 ? 21 : 15}>{number}</text>
        </g>
      ))}
    </g>
  );
}
