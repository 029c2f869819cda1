// How far each square is, and a tour of them all.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { edited, inForce, pressed, setAside } from "../editing";
import { useJob } from "../engine/hooks";
import { PATIENCE_MS } from "../engine/jobs";
import { attempt, distances } from "../engine/library";
import type { Move, Setup, Square } from "../engine/types";
import { t } from "../language";
import { Board } from "../parts/Board";
import { Choice, PieceAndSize, Toggle } from "../parts/controls";
import { Figures } from "../parts/Figures";
import { Frame, UndoRedo } from "../parts/Frame";
import { Stepper } from "../parts/Stepper";
import { Line } from "../parts/Trail";
import { centreOf, UNIT } from "../squares";
import { MAX_EXPLORED_SIDE } from "../state/explore";
import { useSlice } from "../state/hooks";
import { distanceWords, tourWords } from "./findings";
import { Heat, isNumbered, Label, Scale } from "./Heat";

/** A value that lasts for as long as the thing that it was set for. */
function useWhile<V>(subject: unknown, initial: V): [V, (value: V) => void] {
  const [held, hold] = useState<{ subject: unknown; value: V }>();
  return [
    held && held.subject === subject ? held.value : initial,
    (value) => hold({ subject, value }),
  ];
}

/** Each square's place in a tour, from 1. */
function placesOf(start: Square, made: Move[]): Map<Square, number> {
  const squares = new Set([start, ...made.map(({ to }) => to)]);
  return new Map([...squares].map((square, at) => [square, at + 1]));
}

/** A ring round a square, large enough to see on any board. */
function Marker({ square, setup }: { square: Square; setup: Setup }): VNode {
  const [cx, cy] = centreOf(square, setup.ranks);
  const r = UNIT * Math.max(0.4, Math.max(setup.files, setup.ranks) / 40);
  return (
    <g class="marker">
      <circle cx={cx} cy={cy} r={r} />
      <circle cx={cx} cy={cy} r={r} />
    </g>
  );
}

export function ExploreView(): VNode {
  const [state, change] = useSlice("explore");
  const { work, isTour } = state;
  const setup = useMemo(() => inForce(work), [work]);
  const [chosenTool, setTool] = useState("piece");
  const tools: [string, string][] = [
    ["piece", t("piece-label")],
    ["hole", t("tool-hole")],
    isTour ? ["finish", t("tool-finish")] : ["measure", t("tool-measure")],
  ];
  const tool = tools.some(([key]) => key === chosenTool) ? chosenTool : "piece";
  const [isCalm] = useState(() => matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [step, setStep] = useWhile(state, isCalm ? undefined : 0);
  const [measured, measure] = useWhile<Square | undefined>(state, undefined);
  const edit = (next: Setup, run?: string): void =>
    change({ ...state, work: edited(work, next) }, run);
  const press = (square: Square): void =>
    tool === "measure" ? measure(square) : edit(pressed(setup, tool, square));

  const reach = useMemo(() => attempt(() => distances(setup)), [setup]);
  const table = reach.value ?? {};
  const touring = useJob("tour", isTour ? setup : undefined);
  const tour = touring.isStale ? undefined : touring.output;
  const steps = tour?.status === "found" ? tour.steps : [];
  const made = steps.slice(0, step);
  const last = step === undefined ? undefined : made.at(-1);
  const at = last?.to ?? setup.start;
  const places = placesOf(setup.start, made);

  const remarkOn = (square: Square): string | undefined => {
    if (setup.blocked.includes(square)) return t("square-hole");
    const number = places.get(square);
    if (isTour) return number === undefined ? undefined : t("square-number", { number });
    const moves = table[square];
    return moves === undefined ? t("square-out-of-reach") : t("moves", { moves });
  };
  const label = (square: Square): string => [square, remarkOn(square)].filter(Boolean).join(", ");
  const number = ([square, place]: [Square, number]): VNode | false =>
    square !== at && (
      <Label key={square} square={square} ranks={setup.ranks} text={place} kind="outlined" />
    );
  const error = reach.error ?? touring.error;
  const words = (): [string, string] => {
    if (error) return [t("no-answer"), error];
    if (isTour) return tourWords(tour, setup, PATIENCE_MS / 1000);
    return distanceWords(table, setup, measured);
  };
  const [headline, detail] = words();
  const reasonKind = tour && "reason" in tour ? "reason" : undefined;
  return (
    <Frame
      lead={
        <div class="finding">
          <div class="result" role="status" aria-busy={!touring.isDone}>
            <h2>{headline}</h2>
            <p class={error ? "wrong" : reasonKind}>
              {detail} {setAside(work)}
            </p>
          </div>
          {!isTour && !error && <Scale furthest={Math.max(...Object.values(table))} />}
          {steps.length > 0 && (
            <Stepper moves={steps.length} step={step} startsPlaying={!isCalm} onStep={setStep} />
          )}
        </div>
      }
      stage={
        <Board
          files={setup.files}
          ranks={setup.ranks}
          name={t("explore-board")}
          home={setup.start}
          label={label}
          onPress={press}
        >
          {isTour ? <Line steps={made} setup={setup} /> : <Heat table={table} setup={setup} />}
          {isTour && isNumbered(setup) && [...places].map(number)}
          <Figures setup={{ ...setup, start: at, end: isTour ? setup.end : "any" }} last={last} />
          {measured && <Marker square={measured} setup={setup} />}
        </Board>
      }
      strip={<Choice label={t("click-does")} value={tool} options={tools} onChange={setTool} />}
      actions={
        <>
          <UndoRedo />
          <Choice
            label={t("explore-show")}
            value={isTour ? "tour" : "distances"}
            options={[
              ["distances", t("explore-distances")],
              ["tour", t("explore-tour")],
            ]}
            onChange={(shown) => change({ ...state, isTour: shown === "tour" })}
          />
        </>
      }
    >
      <div class="panel">
        <PieceAndSize value={setup} most={MAX_EXPLORED_SIDE} onChange={edit} />
        <Toggle
          label={t("explore-closed")}
          value={setup.end === "start"}
          onChange={(on) => edit({ ...setup, end: on ? "start" : "any" })}
        />
      </div>
    </Frame>
  );
}
