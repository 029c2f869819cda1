// The form of a worksheet.

import type { VNode } from "preact";
import {
  armyOf,
  type Difficulty,
  difficultiesFor,
  LESSONS,
  type Order,
  workable,
} from "../lessons";
import { Select, Text, Toggle, Whole } from "../parts/controls";
import { MAX_PUZZLES, PAPERS, PER_PAGE, type Worksheet } from "../state/sheet";
import { capitalised } from "../words";

interface Props {
  sheet: Worksheet;
  set: (part: Partial<Worksheet>, run?: string) => void;
}

const named = (keys: string[]): [string, string][] => keys.map((key) => [key, capitalised(key)]);

/** Which choices wait for another lesson, and why. */
function standIns(wanted: Order, order: Order): string {
  const { piece, difficulty } = wanted;
  const isForUnique = difficultiesFor({ ...order, isUnique: false }).includes(difficulty);
  const remarks = [
    !armyOf(order) && piece !== order.piece && `The ${piece} can't do this lesson.`,
    difficulty !== order.difficulty &&
      `${capitalised(difficulty)} is not offered here${isForUnique ? " with “Exactly one”" : ""}.`,
  ];
  return remarks.filter(Boolean).join(" ");
}

export function PuzzlesPanel({ sheet, set }: Props): VNode {
  const order = workable(sheet);
  const army = armyOf(order);
  return (
    <div class="panel">
      <div class="fields lesson-fields">
        <Select
          label="Lesson"
          value={order.lesson}
          options={Object.entries(LESSONS).map(([key, { name }]) => [key, name])}
          onChange={(lesson) => set({ lesson: lesson as Order["lesson"] })}
        />
        <Select
          label="Piece"
          value={order.piece}
          options={army ? [[order.piece, army]] : named(LESSONS[order.lesson].pieces)}
          onChange={(piece) => set({ piece })}
        />
      </div>
      <div class="fields">
        <Select
          label="Difficulty"
          value={order.difficulty}
          options={named(difficultiesFor(order))}
          onChange={(difficulty) => set({ difficulty: difficulty as Difficulty })}
        />
        <Whole
          label="Puzzles"
          value={sheet.number}
          most={MAX_PUZZLES}
          onChange={(number) => set({ number }, "number")}
        />
      </div>
      <div>
        <Toggle
          label="Exactly one shortest route each"
          value={sheet.isUnique}
          onChange={(isUnique) => set({ isUnique })}
        />
        <Toggle
          label="Begin with the puzzle that I set"
          value={sheet.hasOwn}
          onChange={(hasOwn) => set({ hasOwn })}
        />
        <p class="note stand-ins" aria-live="polite">
          {standIns(sheet, order)}
        </p>
      </div>
    </div>
  );
}

export function PaperPanel({ sheet, set, title }: Props & { title: string }): VNode {
  return (
    <div class="panel">
      <Text label="Title" value={title} onChange={(heading) => set({ heading }, "heading")} />
      <div class="fields">
        <Select
          label="Paper"
          value={sheet.paper}
          options={named(PAPERS)}
          onChange={(paper) => set({ paper })}
        />
        <Select
          label="Diagrams a page"
          value={`${sheet.perPage}`}
          options={named(PER_PAGE)}
          onChange={(perPage) => set({ perPage: Number(perPage) })}
        />
      </div>
      <p class="note">
        For a PDF, choose Print and then Save as PDF. Keep this page's address to print the same
        sheet and its key again.
      </p>
    </div>
  );
}
