// Setting a puzzle, with its proven route following each change.

import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import {
  asExercise,
  dragged,
  edited,
  inForce,
  pressed,
  setAside,
  type Tool,
  type Work,
} from "../editing";
import { useJob } from "../engine/hooks";
import { attempt, describe, play } from "../engine/library";
import type { Setup, Square } from "../engine/types";
import { t } from "../language";
import { scored } from "../line";
import { Board } from "../parts/Board";
import { Button, Choice } from "../parts/controls";
import { Figures, figureUrl } from "../parts/Figures";
import { Frame, UndoRedo } from "../parts/Frame";
import { Stepper } from "../parts/Stepper";
import { Trail } from "../parts/Trail";
import { placed } from "../squares";
import { gameOf, isSamePuzzle } from "../state/game";
import { useSlice, useStore } from "../state/hooks";
import { contents, manName } from "../words";
import { MakeUnique } from "./MakeUnique";
import { PastePanel, RulesPanel, SharePanel } from "./panels";
import { Result } from "./Result";
import { Why } from "./Why";

const MAX_LISTED = 120;

export function SetView(): VNode {
  const store = useStore();
  const [work, change] = useSlice("set");
  const setup = useMemo(() => inForce(work), [work.setup, work.isChess]);
  const described = useMemo(() => attempt(() => describe(setup, work.title)), [setup, work.title]);
  const solving = useJob("solveAndCount", described.value && setup);
  const [chosenTool, setTool] = useState<Tool>("star");
  const [stepped, setStepped] = useState<{ setup: Setup; step?: number }>();
  const drag = useRef<{ from?: Work; count: number }>({ count: 0 });

  const tools = toolsFor(setup);
  const tool = tools.some(([key]) => key === chosenTool) ? chosenTool : "star";
  /** A guard makes it a chess position, but only once it is placed. */
  const place = (from: Work, edit: (setup: Setup, tool: Tool) => Setup, run?: string): void => {
    const base = tool === "guard" ? asExercise(from) : from;
    const before = inForce(base);
    const after = edit(before, tool === "guard" ? "p" : tool);
    if (after === before) return;
    if (tool === "guard") setTool("p");
    change(edited(base, after), run);
  };
  const onDrag = (path: Square[], isOver: boolean): void => {
    const { from = tool === "guard" ? asExercise(work) : work, count } = drag.current;
    drag.current = isOver ? { count: count + 1 } : { from, count };
    place(from, (setup, tool) => dragged(setup, tool, path), `drag ${count}`);
  };
  const playIt = (): void => {
    const game = gameOf(setup, work.title);
    const present = store.get("play");
    const isUnderWay = !present.rung && isSamePuzzle(game, present);
    store.change("play", isUnderWay ? { ...present, title: work.title } : game);
    store.show("play");
  };

  const aside = setAside(work);
  const steps = solving.output?.steps ?? [];
  const step = stepped?.setup === setup ? stepped.step : undefined;
  const made = step === undefined || solving.isStale ? undefined : steps.slice(0, step);
  const begun = placed(setup, solving.isStale ? undefined : steps[0]?.from);
  const shown = made ? play(begun, made).rest : setup;
  const taken = setup.treasures.length - shown.treasures.length;
  return (
    <Frame
      lead={
        <>
          <Result setup={setup} solving={solving} error={described.error} />
          {work.title && <p class="title">{work.title}</p>}
          <p class={aside ? "wrong" : "note"}>{aside || described.value?.rules}</p>
        </>
      }
      stage={
        <Board
          files={setup.files}
          ranks={setup.ranks}
          name={t("set-board")}
          isTurned={setup.turn === "b"}
          label={(square) => [square, ...contents(shown, square, taken)].join(", ")}
          onPress={(square) => place(work, (setup, tool) => pressed(setup, tool, square))}
          onDrag={onDrag}
        >
          <Figures setup={shown} last={made?.at(-1)} taken={taken} />
          <g class={solving.isStale ? "stale" : undefined}>
            <Trail steps={made ?? steps} setup={shown} />
          </g>
        </Board>
      }
      strip={
        <Choice
          kind="tools"
          label={t("set-tools")}
          value={tool}
          options={tools}
          onChange={setTool}
        />
      }
      actions={
        <>
          <UndoRedo />
          <Button isMain isOff={!described.value} onClick={playIt}>
            {t("set-play")}
          </Button>
        </>
      }
    >
      <Stepper moves={steps.length} step={step} onStep={(step) => setStepped({ setup, step })} />
      {described.value && !setup.forced && (
        <Why setup={setup} hasRoute={solving.output?.status !== "unreachable"} />
      )}
      <RulesPanel work={work} onChange={change} />
      {!setup.men && <MakeUnique work={work} isOff={!described.value} onChange={change} />}
      <SharePanel
        setup={setup}
        title={work.title}
        description={described.value}
        onTitle={(title) => change({ ...work, title }, "title")}
      />
      <PastePanel work={work} onChange={change} />
      {/* It comes last, since its length changes with each edit. */}
      <ol class="moves" aria-label={setup.forced ? t("set-main-line") : t("set-route")}>
        {steps.length <= MAX_LISTED &&
          steps.map(({ text, takes }, at) => (
            <li
              key={`${at + 1}`}
              class={takes ? "takes" : undefined}
              aria-current={at + 1 === step}
            >
              {scored(setup, at, text)}
            </li>
          ))}
      </ol>
    </Frame>
  );
}

function toolsFor(setup: Setup): [Tool, VNode][] {
  const drawn = (name: string, text: string, alt = ""): VNode => (
    <>
      <img src={figureUrl(name)} alt={alt} />
      {text && <span>{text}</span>}
    </>
  );
  const swatch = (kind: "hole" | "finish"): VNode => (
    <>
      <span class={`swatch ${kind}`} />
      {t(`tool-${kind}`)}
    </>
  );
  const star: [Tool, VNode] = ["star", drawn("treasure", t("tool-star"))];
  if (setup.men) {
    return [
      star,
      ...[..."pnbrqkPNBRQK"].map((man): [Tool, VNode] => [man, drawn(man, "", manName(man))]),
    ];
  }
  return [
    star,
    ["piece", drawn(setup.piece, t("piece-label"))],
    ["hole", swatch("hole")],
    ["finish", swatch("finish")],
    ["guard", drawn("p", t("tool-guard"))],
  ];
}
