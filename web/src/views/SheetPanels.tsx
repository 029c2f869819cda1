// The form of a worksheet or a workbook.

import type { VNode } from "preact";
import { lessons } from "../engine/library";
import type { HomeworkLink } from "../engine/teaching";
import { t } from "../language";
import { Button, Select, Text, Toggle, Whole } from "../parts/controls";
import { LinkBox } from "../parts/LinkBox";
import {
  armyOf,
  type Difficulty,
  difficultiesFor,
  type Order,
  RECIPES,
  workable,
} from "../recipes";
import { useStore } from "../state/hooks";
import {
  levelsOf,
  MAX_AT_A_LEVEL,
  MAX_PUZZLES,
  PAPERS,
  PER_PAGE,
  type Worksheet,
} from "../state/sheet";
import { capitalised, pieceName } from "../words";

interface Props {
  sheet: Worksheet;
  set: (part: Partial<Worksheet>, run?: string) => void;
}

const asWritten = (keys: (string | number)[]): [string, string][] =>
  keys.map((key) => [`${key}`, `${key}`]);

function HowMany({ sheet, set }: Props): VNode {
  return (
    <Whole
      label={t("print-puzzles")}
      value={sheet.number}
      most={MAX_PUZZLES}
      onChange={(number) => set({ number }, "number")}
    />
  );
}

function OwnFirst({ sheet, set }: Props): VNode {
  return (
    <Toggle label={t("print-own")} value={sheet.hasOwn} onChange={(hasOwn) => set({ hasOwn })} />
  );
}

export function LessonPanel({ sheet, set }: Props): VNode {
  const course = lessons();
  const lesson = course.find(({ name }) => name === sheet.topic) ?? course[0];
  return (
    <div class="panel">
      <Select
        label={t("print-lesson")}
        value={lesson.name}
        options={course.map(({ name, title }) => [name, title])}
        onChange={(topic) => set({ topic })}
      />
      <div class="fields">
        <Select
          label={t("print-level")}
          value={`${sheet.step}`}
          options={asWritten(levelsOf(lesson))}
          onChange={(step) => set({ step: Number(step) })}
        />
        <HowMany sheet={sheet} set={set} />
      </div>
      <p class="note stand-ins">{lesson.rules[sheet.step - 1]}</p>
      <OwnFirst sheet={sheet} set={set} />
    </div>
  );
}

/** Any of the options, which stay in their own order. */
function Some<V>(props: {
  label: string;
  kind: string;
  value: V[];
  options: [V, string][];
  onChange: (value: V[]) => void;
}): VNode {
  const { label, kind, value, options, onChange } = props;
  const all = options.map(([option]) => option);
  const toggle = (one: V, isOn: boolean): void =>
    onChange(all.filter((other) => (other === one ? isOn : value.includes(other))));
  return (
    <fieldset class={`some ${kind}`}>
      <legend>{label}</legend>
      {options.map(([one, text]) => (
        <Toggle
          key={text}
          label={text}
          value={value.includes(one)}
          onChange={(isOn) => toggle(one, isOn)}
        />
      ))}
    </fieldset>
  );
}

export function WorkbookPanel({ sheet, set }: Props): VNode {
  const course = lessons();
  return (
    <div class="panel">
      <Some
        label={t("ladder-lessons")}
        kind="topics"
        value={sheet.topics}
        options={course.map(({ name, title }) => [name, title])}
        onChange={(topics) => set({ topics })}
      />
      <div class="row">
        <Button onClick={() => set({ topics: course.map(({ name }) => name) })}>
          {t("print-all")}
        </Button>
        <Button onClick={() => set({ topics: [] })}>{t("print-none")}</Button>
      </div>
      <Some
        label={t("print-levels")}
        kind="steps"
        value={sheet.steps}
        options={levelsOf(course[0]).map((level) => [level, `${level}`])}
        onChange={(steps) => set({ steps })}
      />
      <Whole
        label={t("print-each")}
        value={sheet.each}
        most={MAX_AT_A_LEVEL}
        onChange={(each) => set({ each }, "each")}
      />
    </div>
  );
}

/** Which choices wait for another recipe, and why. */
function standIns(wanted: Order, order: Order): string {
  const isForUnique = difficultiesFor({ ...order, isUnique: false }).includes(wanted.difficulty);
  const difficulty = t(`print-difficulty-${wanted.difficulty}`);
  const remarks = [
    !armyOf(order) &&
      wanted.piece !== order.piece &&
      t("print-not-for-piece", { piece: pieceName(wanted.piece) }),
    wanted.difficulty !== order.difficulty &&
      t(isForUnique ? "print-not-offered-unique" : "print-not-offered", { difficulty }),
  ];
  return remarks.filter(Boolean).join(" ");
}

export function CustomPanel({ sheet, set }: Props): VNode {
  const order = workable(sheet);
  const army = armyOf(order);
  const recipes = Object.keys(RECIPES) as Order["lesson"][];
  const { pieces } = RECIPES[order.lesson];
  return (
    <div class="panel">
      <div class="fields lesson-fields">
        <Select
          label={t("print-lesson")}
          value={order.lesson}
          options={recipes.map((recipe) => [recipe, t(`print-recipe-${recipe}`)])}
          onChange={(lesson) => set({ lesson: lesson as Order["lesson"] })}
        />
        <Select
          label={t("piece-label")}
          value={order.piece}
          options={
            army
              ? [[order.piece, t(`print-army-${army}`)]]
              : pieces.map((piece) => [piece, capitalised(pieceName(piece))])
          }
          onChange={(piece) => set({ piece })}
        />
      </div>
      <div class="fields">
        <Select
          label={t("print-difficulty")}
          value={order.difficulty}
          options={difficultiesFor(order).map((one) => [one, t(`print-difficulty-${one}`)])}
          onChange={(difficulty) => set({ difficulty: difficulty as Difficulty })}
        />
        <HowMany sheet={sheet} set={set} />
      </div>
      <div>
        <Toggle
          label={t("print-unique")}
          value={sheet.isUnique}
          onChange={(isUnique) => set({ isUnique })}
        />
        <OwnFirst sheet={sheet} set={set} />
        <p class="note stand-ins" aria-live="polite">
          {standIns(sheet, order)}
        </p>
      </div>
    </div>
  );
}

export function HomeworkPanel({
  sheet,
  set,
  homework,
}: Props & { homework?: HomeworkLink }): VNode {
  const store = useStore();
  return (
    <div class="panel">
      <Toggle
        label={t("print-homework")}
        value={sheet.isHomework}
        onChange={(isHomework) => set({ isHomework })}
      />
      {sheet.isHomework && (
        <>
          <p class="note">{t("print-homework-help")}</p>
          <LinkBox label={t("print-homework-link")} link={homework?.link} />
          {homework?.fitsCode === false && <p class="wrong">{t("print-no-code")}</p>}
        </>
      )}
      <Button onClick={() => store.show("results")}>{t("print-results")}</Button>
    </div>
  );
}

export function PaperPanel({ sheet, set, title }: Props & { title: string }): VNode {
  return (
    <div class="panel">
      <Text
        label={t("title-label")}
        value={title}
        onChange={(heading) => set({ heading }, "heading")}
      />
      <div class="fields">
        <Select
          label={t("print-paper")}
          value={sheet.paper}
          options={asWritten(PAPERS)}
          onChange={(paper) => set({ paper })}
        />
        {sheet.kind !== "workbook" && (
          <Select
            label={t("print-diagrams")}
            value={`${sheet.perPage}`}
            options={asWritten(PER_PAGE)}
            onChange={(perPage) => set({ perPage: Number(perPage) })}
          />
        )}
      </div>
      <Toggle
        label={t("print-figurines")}
        value={sheet.hasFigurines}
        onChange={(hasFigurines) => set({ hasFigurines })}
      />
      <p class="note">{t("print-pdf")}</p>
    </div>
  );
}
