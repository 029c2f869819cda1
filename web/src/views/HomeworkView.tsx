// Homework as a pupil does it: a name, the puzzles one by one, and a result link to hand in.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useJob } from "../engine/hooks";
import { attempt, lessons } from "../engine/library";
import type { Homework, HomeworkPuzzle } from "../engine/teaching";
import { firstOpenRung } from "../ladder";
import { t } from "../language";
import { Button, Text } from "../parts/controls";
import { LinkBox } from "../parts/LinkBox";
import { Medal } from "../parts/Medal";
import {
  type Entry,
  entryOf,
  keepProgress,
  type Progress,
  progressIn,
  UNBEGUN,
  withLine,
} from "../progress";
import { linkTo } from "../state/address";
import { gameIn, gameOn, movesText, readMoves } from "../state/game";
import { useSlice, useStore } from "../state/hooks";
import { Round } from "./Round";

interface Props {
  code: string;
  homework: Homework;
  progress: Progress;
  update: (changed: (progress: Progress) => Progress) => void;
  /** Goes to a puzzle or, without a number, to the first page. */
  turnTo: (number?: number) => void;
}

function numbersOf({ puzzles }: Homework): number[] {
  return puzzles.map((_, at) => at + 1);
}

function unsolved({ homework, progress }: Props): number[] {
  return numbersOf(homework).filter((number) => entryOf(progress, number).medal === 0);
}

export function HomeworkView({ code }: { code: string }): VNode {
  const store = useStore();
  const [game, change] = useSlice("play");
  const [progress, setProgress] = useState(() => progressIn(code));
  const [isWarned, setWarned] = useState(false);
  const { output, error } = useJob("openHomework", `homework=${code}`);
  if (!output && !error) {
    return (
      <p class="column" role="status" aria-busy>
        {t("homework-opening")}
      </p>
    );
  }
  if (!output || "flaw" in output) {
    return (
      <div class="damage">
        <p class="say bad" role="alert">
          {output ? t(`homework-${output.flaw}`) : error}
        </p>
        <Leave />
      </div>
    );
  }

  const update: Props["update"] = (changed) => {
    // Another tab may have the same homework open.
    const next = changed(progressIn(code));
    setProgress(next);
    if (keepProgress(code, next) || isWarned) return;
    setWarned(true);
    store.tell(t("homework-no-storage"));
  };
  const turnTo = (number?: number): void => {
    change(gameIn(code, number));
    scrollTo(0, 0);
  };
  const props = { code, homework: output, progress, update, turnTo };
  const { number = 0 } = game;
  const puzzle = output.puzzles[number - 1];
  return puzzle ? (
    <Task key={number} number={number} puzzle={puzzle} {...props} />
  ) : (
    <Cover {...props} />
  );
}

function Leave(): VNode {
  const [, change] = useSlice("play");
  return <Button onClick={() => change(gameOn(firstOpenRung()))}>{t("homework-leave")}</Button>;
}

function Tiles({ homework, progress, turnTo, present }: Props & { present?: number }): VNode {
  return (
    <ol class="tiles" aria-label={t("homework-puzzles")}>
      {numbersOf(homework).map((number) => (
        <li key={number}>
          <button type="button" aria-current={number === present} onClick={() => turnTo(number)}>
            {number}
            <Medal stars={entryOf(progress, number).medal} />
          </button>
        </li>
      ))}
    </ol>
  );
}

function Cover(props: Props): VNode {
  const { code, homework, progress, update, turnTo } = props;
  const { name } = progress;
  const hasName = name.trim() !== "";
  const efforts = numbersOf(homework).map((number) => entryOf(progress, number));
  const isBegun = efforts.some(({ tries }) => tries.length > 0);
  const left = unsolved(props);
  const handIn = { page: linkTo(""), homework: `homework=${code}`, name, efforts };
  const result = useJob("resultLink", hasName && isBegun ? handIn : undefined);
  const puzzles = efforts.length;
  const startAfresh = (): void => {
    if (confirm(t("homework-afresh-question"))) update(() => UNBEGUN);
  };
  return (
    <div class="column">
      <div role="status">
        <h2>{homework.title || t("homework-title")}</h2>
        <p>{t("homework-solved", { solved: puzzles - left.length, puzzles })}</p>
      </div>
      <Text
        label={t("homework-name")}
        value={name}
        onChange={(name) => update((progress) => ({ ...progress, name }))}
      />
      {left.length > 0 && (
        <Button isMain isOff={!hasName} onClick={() => turnTo(left[0])}>
          {t(isBegun ? "homework-go-on" : "homework-begin")}
        </Button>
      )}
      {!hasName && <p class="note">{t("homework-name-first")}</p>}
      {hasName && isBegun && (
        <div class="panel">
          <p>{t(left.length > 0 ? "homework-hand-in-early" : "homework-hand-in")}</p>
          <LinkBox label={t("homework-result-link")} link={result.isDone ? result.output : ""} />
          {result.error && (
            <p class="wrong" role="alert">
              {result.error}
            </p>
          )}
        </div>
      )}
      <Tiles {...props} />
      <p class="note">{t("homework-coach-sees")}</p>
      <div class="buttons">
        {isBegun && <Button onClick={startAfresh}>{t("homework-afresh")}</Button>}
        <Leave />
      </div>
    </div>
  );
}

function Task(props: Props & { number: number; puzzle: HomeworkPuzzle }): VNode | null {
  const { homework, progress, update, turnTo, number, puzzle } = props;
  const store = useStore();
  const [game] = useSlice("play");
  const { setup, moves, isHinted } = game;
  const record = (changed: (entry: Entry) => Partial<Entry>): void =>
    update((progress) => {
      const entry = entryOf(progress, number);
      const entries = { ...progress.entries, [number]: { ...entry, ...changed(entry) } };
      return { ...progress, entries };
    });

  // The board opens as the pupil left it.
  useLayoutEffect(() => {
    if (setup) return;
    const { tries, isHinted } = entryOf(progress, number);
    const moves = attempt(() => readMoves(tries.at(-1) ?? "", puzzle.setup)).value ?? [];
    store.amend("play", { ...game, setup: puzzle.setup, title: homework.title, moves, isHinted });
  }, [setup]);
  useLayoutEffect(() => {
    if (moves.length === 0 && !isHinted) return;
    record((entry) => ({
      tries: withLine(entry.tries, movesText(moves)),
      isHinted: entry.isHinted || isHinted,
    }));
  }, [moves, isHinted]);
  const task = useMemo(() => {
    const lesson = lessons().find(({ name }) => name === puzzle.lesson);
    return lesson?.rules[(puzzle.level ?? 1) - 1];
  }, [puzzle]);

  if (!setup) return null;
  const place = t("homework-place", { number, puzzles: homework.puzzles.length });
  const following = unsolved(props).find((other) => other > number);
  return (
    <Round
      setup={setup}
      title={puzzle.title ? `${number}. ${puzzle.title}` : place}
      task={task}
      onNext={() => turnTo(following)}
      onFinish={(medal) => record((entry) => ({ medal: Math.max(entry.medal, medal) }))}
    >
      <div class="row">
        <Button onClick={() => turnTo(following)}>{t("homework-skip")}</Button>
        <Button onClick={() => turnTo()}>{t("homework-to-hand-in")}</Button>
      </div>
      <Tiles {...props} present={number} />
    </Round>
  );
}
