// One puzzle, played against its par.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useJob } from "../engine/hooks";
import { play } from "../engine/library";
import type { Move, Setup, Slip, Square } from "../engine/types";
import { Board } from "../parts/Board";
import { Button } from "../parts/controls";
import { Figures, Patches } from "../parts/Figures";
import { Arrow, Line, Trail } from "../parts/Trail";
import { centreOf } from "../squares";
import { capitalised, contents, counted, sentence } from "../words";

interface Props {
  setup: Setup;
  title: string;
  rules: string;
  /** What to offer once it is solved. */
  onward: ComponentChildren;
  onFinish: (medal: number) => void;
}

export function Round({ setup, title, rules, onward, onFinish }: Props): VNode {
  const [moves, setMoves] = useState<Move[]>([]);
  const [picked, pick] = useState<Square>();
  const [over, hover] = useState<Square>();
  const [promotions, setPromotions] = useState<Move[]>([]);
  const [refusal, setRefusal] = useState("");
  const [hints, setHints] = useState({ isShown: false, wasUsed: false });
  const { rest, played, options, isWon } = useMemo(() => play(setup, moves), [setup, moves]);

  const best = useJob("solve", setup).output;
  const par = best?.status === "optimal" ? best.steps.length : undefined;
  const hinting = useJob("solve", hints.isShown && !isWon ? rest : undefined);
  const hint = hinting.isStale ? undefined : hinting.output;
  const isOver = isWon && par !== undefined && moves.length > par;
  const reviewing = useJob("review", isOver ? { setup, moves } : undefined);
  const slip = reviewing.isStale ? undefined : reviewing.output;
  const medal = !isWon || par === undefined ? 0 : isOver ? 1 : hints.wasUsed ? 2 : 3;
  useEffect(() => {
    if (medal) onFinish(medal);
  }, [medal]);

  const white = Object.keys(rest.men ?? {}).filter((at) => (rest.men?.[at] ?? "") < "a");
  const mover = rest.men ? (white.length === 1 ? white[0] : picked) : rest.start;
  const go = (next: Move[], why = ""): void => {
    setMoves(next);
    setRefusal(why);
    setPromotions([]);
    setHints({ ...hints, isShown: false });
    pick(next.at(-1)?.to);
  };
  const move = (from: Square, to: Square): void => {
    if (isWon || from === to) return;
    const ways = options.filter((option) => option.from === from && option.to === to);
    const next = [...moves, ways[0] ?? { from, to, promotion: null }];
    const why = play(setup, next).refusal;
    if (ways.length > 1) setPromotions(ways);
    else if (why) setRefusal(`Not ${to}: ${why}.`);
    else go(next);
  };
  const press = (square: Square): void => {
    if (white.includes(square)) pick(square);
    else if (mover) move(mover, square);
    else setRefusal("Choose a white piece first.");
  };
  const drag = ([from = "", ...path]: Square[], isDropped: boolean): void => {
    if (white.includes(from)) pick(from);
    const to = from === mover || white.includes(from) ? path.at(-1) : undefined;
    hover(isDropped || isWon || to === from ? undefined : to);
    if (isDropped && to) move(from, to);
  };

  const targets = new Set(
    options.filter(({ from }) => from === mover && !isWon).map(({ to }) => to),
  );
  const label = (square: Square): string => {
    const marks = [square === mover && "chosen", targets.has(square) && "legal move"];
    return [square, ...contents(rest, square), ...marks.filter(Boolean)].join(", ");
  };
  const status = (): string => {
    if (best?.status === "unreachable") return `This can't be solved: ${best.reason}.`;
    if (isWon) return verdict(moves.length, par, slip);
    if (promotions.length > 0) return "What does the pawn become?";
    if (refusal) return refusal;
    if (hint?.status === "unreachable") return `There is no way on from here. Undo a move.`;
    if (hint?.steps[0]) {
      const isLost =
        hint.status === "optimal" && par !== undefined && moves.length + hint.steps.length > par;
      const more = `${counted(hint.steps.length, "move")} to go${isLost ? ", which is over par" : ""}`;
      return `Try ${hint.steps[0].from} to ${hint.steps[0].to}: ${more}.`;
    }
    if (hints.isShown) return "Thinking…";
    if (options.length === 0) return "No move is allowed here. Undo a move.";
    const last = played.at(-1);
    return last
      ? sentence(`played ${last.text}`)
      : mover
        ? "Choose a dotted square."
        : "Choose a white piece.";
  };
  const dot = (square: Square): VNode => {
    const [cx, cy] = centreOf(square, setup.ranks);
    const isTaken = contents(rest, square).length > 0;
    return (
      <circle key={square} class={isTaken ? "ring" : "dot"} cx={cx} cy={cy} r={isTaken ? 44 : 13} />
    );
  };
  return (
    <>
      <section class="lead">
        <div class="result">
          <div>
            <h2>{title}</h2>
          </div>
          <span class="badge">{par === undefined ? "Par unknown" : `Par ${par}`}</span>{" "}
          <span class={medal > 1 ? "badge good" : "badge"}>
            {counted(moves.length, "move")} made
          </span>
          <p>{rules}</p>
        </div>
      </section>
      <section class="stage">
        <Board
          files={setup.files}
          ranks={setup.ranks}
          name="The game"
          home={mover}
          label={label}
          onPress={press}
          onDrag={drag}
        >
          <Patches squares={mover && !isWon ? [mover] : []} ranks={setup.ranks} kind="chosen" />
          {!isWon && (
            <g class="faint">
              <Line steps={played} setup={setup} />
            </g>
          )}
          <Figures setup={isWon ? setup : rest} last={isWon ? undefined : played.at(-1)} />
          {[...targets].slice(0, 500).map(dot)}
          {over && mover && (
            <Arrow
              move={{ from: mover, to: over, promotion: null }}
              ranks={setup.ranks}
              kind="faint"
            />
          )}
          {isWon && <Trail steps={played} setup={setup} />}
          {hint?.steps[0] && <Arrow move={hint.steps[0]} ranks={setup.ranks} kind="better" />}
          {slip && <Arrow move={slip.played} ranks={setup.ranks} kind="worse" />}
          {slip?.better && <Arrow move={slip.better} ranks={setup.ranks} kind="better" />}
        </Board>
      </section>
      <section class="side">
        <p role="status" class={`say ${medal > 1 ? "good" : refusal ? "bad" : ""}`}>
          {status()}
        </p>
        <div class="buttons">
          {promotions.map((way) => (
            <Button key={way.promotion} isMain onClick={() => go([...moves, way])}>
              {capitalised(way.promotion ?? "")}
            </Button>
          ))}
          <Button isOff={moves.length === 0} onClick={() => go(moves.slice(0, -1))}>
            Undo
          </Button>
          <Button isOff={moves.length === 0} onClick={() => go([])}>
            Restart
          </Button>
          <Button
            isOff={isWon}
            onClick={() => {
              setRefusal("");
              setHints({ isShown: true, wasUsed: true });
            }}
          >
            Hint
          </Button>
          {slip && (
            <Button onClick={() => go(moves.slice(0, slip.number - 1))}>
              Retry from move {slip.number}
            </Button>
          )}
        </div>
        {isWon && <div class="buttons">{onward}</div>}
      </section>
    </>
  );
}

function verdict(moves: number, par?: number, slip?: Slip | null): string {
  const solved = `Solved in ${counted(moves, "move")}`;
  if (par === undefined) return `${solved}.`;
  if (moves === par) return `${solved}. That is par: nobody can do better.`;
  const over = `${solved}, ${moves - par} over par.`;
  if (!slip?.better) return over;
  const [worse, better] = [slip.played, slip.better].map(({ from, to }) => `${from} to ${to}`);
  return `${over} Move ${slip.number}, ${worse}, lost the par; ${better} keeps it.`;
}
