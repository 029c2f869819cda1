// One puzzle, played against its par.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useJob } from "../engine/hooks";
import { describe, play } from "../engine/library";
import type { Move, Setup, Square } from "../engine/types";
import { t } from "../language";
import { indexOfOwn, isDefence, ownMoves } from "../line";
import { Board } from "../parts/Board";
import { Button } from "../parts/controls";
import { Figures, Patches, Targets } from "../parts/Figures";
import { Frame } from "../parts/Frame";
import { Medal } from "../parts/Medal";
import { Arrow, Line, Trail } from "../parts/Trail";
import { ownSquares } from "../rights";
import { ANYWHERE, placed } from "../squares";
import { useSlice, useStore } from "../state/hooks";
import { capitalised, contents, pieceName } from "../words";
import { hintText, refusalText, verdict } from "./advice";
import { useDefence } from "./defence";
import { Why } from "./Why";

interface Props {
  setup: Setup;
  title: string;
  /** What to say in place of the rules. */
  task?: string;
  onNext: () => void;
  onFinish: (medal: number) => void;
  children: ComponentChildren;
}

/** What the player is in the middle of. It lapses when the moves change. */
interface Doing {
  picked?: Square;
  /** A pawn's move that waits for its piece. */
  promoting?: Move;
  refusal?: string;
  showsHint?: boolean;
}

const PROMOTIONS = ["queen", "rook", "bishop", "knight"];

export function Round({ setup, title, task, onNext, onFinish, children }: Props): VNode {
  const store = useStore();
  const [game, change] = useSlice("play");
  const { moves } = game;
  const rules = useMemo(() => describe(setup, "").rules, [setup]);
  const [noted, note] = useState<{ moves: Move[]; doing: Doing }>();
  const doing = noted?.moves === moves ? noted.doing : {};
  const setDoing = (doing: Doing): void => note({ moves, doing });
  const isPlacing = setup.start === ANYWHERE && moves.length === 0;
  const origin = isPlacing ? doing.picked : moves[0]?.from;
  const begun = useMemo(() => placed(setup, origin), [setup, origin]);
  const { rest, played, options, isWon } = useMemo(() => play(begun, moves), [begun, moves]);
  const [over, hover] = useState<Square>();

  const made = ownMoves(setup, moves.length);
  const isWaiting = !isWon && isDefence(setup, moves.length);
  const silence = useDefence(setup, moves, isWaiting);
  const canMove = !isWon && !isWaiting;
  const defence = isDefence(setup, played.length - 1) ? played.at(-1) : undefined;
  const side = setup.turn;

  const solving = useJob("solve", setup);
  const best = solving.output;
  const par = best?.status === "optimal" ? ownMoves(setup, best.steps.length) : undefined;
  const hinting = useJob("solve", doing.showsHint && canMove ? rest : undefined);
  const hint = hinting.isStale ? undefined : hinting.output;
  const isOver = isWon && par !== undefined && made > par;
  const isReviewed = isOver || (defence !== undefined && par !== undefined);
  const reviewing = useJob("review", isReviewed ? { setup, moves } : undefined);
  const slip = reviewing.isStale ? undefined : reviewing.output;
  const medal = !isWon || par === undefined ? 0 : isOver ? 1 : game.isHinted ? 2 : 3;
  useEffect(() => {
    if (medal) onFinish(medal);
  }, [medal]);

  const own = ownSquares(rest, setup.turn);
  const picked = doing.picked ?? (setup.forced ? undefined : moves.at(-1)?.to);
  const lone = begun.start === ANYWHERE ? undefined : rest.start;
  const mover = rest.men ? (own.length === 1 ? own[0] : picked) : lone;
  const go = (moves: Move[]): void => change({ ...game, moves });
  const tryMove = (tried: Move): void => {
    const why = play(begun, [...moves, tried]).refusal;
    if (why) setDoing({ picked: tried.from, refusal: refusalText(tried, why) });
    else go([...moves, tried]);
  };
  const move = (from: Square, to: Square): void => {
    if (!canMove || from === to) return;
    const tried = { from, to, promotion: null };
    const promotes = options.some((way) => way.from === from && way.to === to && way.promotion);
    if (promotes) setDoing({ picked: from, promoting: tried });
    else tryMove(tried);
  };
  const pick = (square: Square): void => setDoing({ picked: square, showsHint: doing.showsHint });
  /** Until its first move, the piece can be put down, lifted, and put down elsewhere. */
  const place = (square: Square): void => {
    if (square === origin) setDoing({ showsHint: doing.showsHint });
    else if (!setup.blocked.includes(square)) pick(square);
  };
  const press = (square: Square): void => {
    if (isWaiting) return;
    if (isPlacing && !targets.has(square)) place(square);
    else if (own.includes(square)) pick(square);
    else if (mover) move(mover, square);
    else setDoing({ refusal: t("play-choose-first", { side }) });
  };
  const drag = ([from = "", ...path]: Square[], isDropped: boolean): void => {
    if (isWaiting) return;
    if (own.includes(from)) pick(from);
    const to = from === mover || own.includes(from) ? path.at(-1) : undefined;
    hover(isDropped || isWon || to === from ? undefined : to);
    if (isDropped && to) move(from, to);
  };
  // After a link or a restart, the store's last step is not this game's last move.
  const takeBack = (): void => {
    const earlier = store.timelines.play.past.at(-1);
    const shorter = moves.slice(0, indexOfOwn(setup, made));
    const isLastStep =
      JSON.stringify([earlier?.setup, earlier?.moves]) === JSON.stringify([setup, shorter]);
    if (isLastStep) store.undo("play");
    else go(shorter);
  };
  const takeHint = (): void => {
    store.amend("play", { ...game, isHinted: true });
    setDoing({ picked: doing.picked, showsHint: true });
  };

  const taken = setup.treasures.length - rest.treasures.length;
  const targets = new Set(
    options.filter(({ from }) => from === mover && canMove).map(({ to }) => to),
  );
  const label = (square: Square): string => {
    const marks = [
      square === mover && t("square-chosen"),
      targets.has(square) && t("square-legal"),
    ];
    return [square, ...contents(rest, square, taken), ...marks.filter(Boolean)].join(", ");
  };
  const status = (): string => {
    if (best?.status === "unreachable") return t("play-unsolvable", { reason: best.reason ?? "" });
    if (isWon) return verdict(made, par, slip);
    if (isWaiting && silence.isStalemate) return t("play-stalemate", { side });
    if (isWaiting) return silence.error ?? t("play-waiting", { side });
    if (doing.promoting) return t("play-promote");
    if (doing.refusal) return doing.refusal;
    if (doing.showsHint) return hinting.error ?? hintText(setup, hint, made, par);
    if (solving.error) return solving.error;
    if (isPlacing) return t(origin ? "play-place-again" : "play-place");
    if (options.length === 0) return t("play-stuck");
    if (slip?.refutation) {
      return t("play-refuted", { side, move: slip.played.text, defence: slip.refutation.text });
    }
    if (defence && !doing.picked) return t("play-answered", { side, defence: defence.text });
    const last = played.at(-1);
    if (last && !doing.picked) return t("play-played", { move: last.text });
    return mover ? t("play-choose-square") : t("play-choose-piece", { side });
  };
  const { promoting } = doing;
  return (
    <Frame
      isTall
      lead={
        <div class="result">
          <div class="headline">
            <h2>{title}</h2>
            <span class="badge">
              {par === undefined ? t("play-par-unknown") : t("play-par", { par })}
            </span>
            <span class={medal > 1 ? "badge good" : "badge"}>
              {t("play-made", { moves: made })}
            </span>
          </div>
          <p class="task">{task ?? rules}</p>
        </div>
      }
      stage={
        <Board
          files={setup.files}
          ranks={setup.ranks}
          name={t("play-board")}
          isTurned={setup.turn === "b"}
          home={mover}
          label={label}
          onPress={press}
          onDrag={drag}
        >
          <Patches
            squares={defence ? [defence.from, defence.to] : []}
            ranks={setup.ranks}
            kind="answered"
          />
          <Patches squares={mover && canMove ? [mover] : []} ranks={setup.ranks} kind="chosen" />
          {!isWon && !setup.forced && (
            <g class="faint">
              <Line steps={played} setup={setup} />
            </g>
          )}
          {isWon && <Trail steps={played} setup={rest} />}
          <Figures setup={rest} last={played.at(-1)} taken={taken} />
          <Targets squares={[...targets].slice(0, 500)} setup={rest} />
          {over && mover && (
            <Arrow
              move={{ from: mover, to: over, promotion: null }}
              ranks={setup.ranks}
              kind="faint"
            />
          )}
          {hint?.steps[0] && <Arrow move={hint.steps[0]} ranks={setup.ranks} kind="better" />}
          {slip && (isWon || slip.number === made) && (
            <Arrow move={slip.played} ranks={setup.ranks} kind="worse" />
          )}
          {isWon && slip?.better && <Arrow move={slip.better} ranks={setup.ranks} kind="better" />}
        </Board>
      }
      strip={
        <div class={`say ${medal > 1 ? "good" : doing.refusal || (slip && !isWon) ? "bad" : ""}`}>
          {medal > 0 && <Medal stars={medal} />}
          <p role="status">{status()}</p>
          {promoting && (
            <div class="row">
              {PROMOTIONS.map((promotion) => (
                <Button key={promotion} isMain onClick={() => tryMove({ ...promoting, promotion })}>
                  {capitalised(pieceName(promotion))}
                </Button>
              ))}
            </div>
          )}
        </div>
      }
      actions={
        <>
          <Button isOff={moves.length === 0} onClick={takeBack}>
            {t("undo")}
          </Button>
          <Button isOff={moves.length === 0} onClick={() => go([])}>
            {t("play-restart")}
          </Button>
          {slip ? (
            <Button
              label={t("play-retry-from", { number: slip.number })}
              onClick={() => go(moves.slice(0, indexOfOwn(setup, slip.number)))}
            >
              {t("play-retry")}
            </Button>
          ) : (
            <Button isOff={!canMove} onClick={takeHint}>
              {t("play-hint")}
            </Button>
          )}
          <Button isMain={isWon} isOff={!isWon} onClick={onNext}>
            {t("play-next")}
          </Button>
        </>
      }
    >
      {isWon && !setup.men && <Why setup={setup} hasRoute />}
      {children}
    </Frame>
  );
}
