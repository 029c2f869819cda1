// A worksheet or a workbook with its answer key, to print or save as a PDF.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { lessons } from "../engine/library";
import { t } from "../language";
import { Button, Choice } from "../parts/controls";
import { Frame, UndoRedo } from "../parts/Frame";
import { useSlice } from "../state/hooks";
import { KINDS, type Kind, type Worksheet } from "../state/sheet";
import { freshSeed } from "../state/slice";
import { type Making, useSheet, useWorkbook } from "./making";
import { Pager, Pages } from "./Pages";
import { CustomPanel, HomeworkPanel, LessonPanel, PaperPanel, WorkbookPanel } from "./SheetPanels";

const PANELS = { lesson: LessonPanel, workbook: WorkbookPanel, custom: CustomPanel };

function nameOf({ kind, topic, step, lesson }: Worksheet): string {
  if (kind === "workbook") return t("print-kind-workbook");
  if (kind === "custom") return t(`print-recipe-${lesson}`);
  const title = lessons().find(({ name }) => name === topic)?.title ?? topic;
  return t("print-lesson-level", { title, level: step });
}

function Status({ sheet, making }: { sheet: Worksheet; making: Making }): VNode {
  const { pages, puzzles, ofOwn, isDone, error } = making;
  if (error) {
    return (
      <div class="result say bad" role="alert">
        <h2>{t("print-failed")}</h2>
        <p>{error}</p>
      </div>
    );
  }
  const isBook = sheet.kind === "workbook";
  const waiting = t(isBook ? "print-making-workbook" : "print-making");
  return (
    <div class="result" role="status" aria-busy={!isDone}>
      <h2>{nameOf(sheet)}</h2>
      <p>{isDone ? t("print-size", { puzzles, pages: pages.length }) : waiting}</p>
      {isDone && !isBook && puzzles < sheet.number && (
        <p class="wrong">{t("print-too-few", { number: sheet.number })}</p>
      )}
      {isDone && <p class="note">{ofOwn}</p>}
    </div>
  );
}

export function PrintView(): VNode {
  const [work] = useSlice("set");
  const [sheet, change] = useSlice("print");
  const [turned, turn] = useState(0);
  const set = (part: Partial<Worksheet>, run?: string): void => change({ ...sheet, ...part }, run);
  const { kind } = sheet;
  const plainTitle = kind === "lesson" ? nameOf(sheet) : t("print-untitled");
  const title = sheet.heading ?? (kind === "workbook" ? "" : work.title || plainTitle);
  const ofSheet = useSheet(sheet, work, title);
  const ofBook = useWorkbook(sheet);
  const making = kind === "workbook" ? ofBook : ofSheet;
  const { isDone, error } = making;
  // The last pages stay, faded, until the next are ready.
  const last = useRef(making.pages);
  if (isDone) last.current = making.pages;
  const pages = last.current;
  const shown = Math.max(0, Math.min(turned, pages.length - 1));
  const Panel = PANELS[kind];
  return (
    <Frame
      lead={<Status sheet={sheet} making={making} />}
      stage={<Pages pages={pages} shown={shown} paper={sheet.paper} isStale={!isDone} />}
      strip={
        <div class="paging">
          <Pager pages={pages} shown={shown} onTurn={turn} />
          <Button onClick={() => set({ seed: freshSeed() })}>{t("print-new-puzzles")}</Button>
        </div>
      }
      actions={
        <>
          <UndoRedo />
          <Button isMain isOff={!isDone || !!error} onClick={() => print()}>
            {t("print-print")}
          </Button>
        </>
      }
    >
      <Choice
        label={t("print-kind")}
        value={kind}
        options={KINDS.map((one) => [one, t(`print-kind-${one}`)])}
        onChange={(kind) => set({ kind: kind as Kind })}
      />
      <Panel sheet={sheet} set={set} />
      {kind !== "workbook" && <HomeworkPanel sheet={sheet} set={set} homework={making.homework} />}
      <PaperPanel sheet={sheet} set={set} title={title} />
    </Frame>
  );
}
