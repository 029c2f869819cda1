// The jobs that turn Print's form into pages.

import { EXAMPLE, inForce, type Work } from "../editing";
import { useJob } from "../engine/hooks";
import type { HomeworkLink } from "../engine/teaching";
import { t } from "../language";
import { wishOf, workable } from "../recipes";
import { linkTo } from "../state/address";
import type { Worksheet } from "../state/sheet";

export interface Making {
  pages: string[];
  puzzles: number;
  /** What became of the puzzle that is set. */
  ofOwn?: string;
  homework?: HomeworkLink;
  isDone: boolean;
  error?: string;
}

function isExample(work: Work): boolean {
  return !work.title && JSON.stringify(inForce(work)) === JSON.stringify(EXAMPLE);
}

/** Jobs in a row, so that a new title or paper does not make the puzzles again. */
export function useSheet(sheet: Worksheet, work: Work, title: string): Making {
  const { kind, seed, number, paper, perPage } = sheet;
  const isWanted = kind !== "workbook";
  const setup = isWanted && sheet.hasOwn && !isExample(work) ? inForce(work) : undefined;
  const vetted = useJob("vet", setup && { setup, isUnique: kind === "custom" && sheet.isUnique });
  const objection = vetted.error ?? vetted.output?.objection;
  const own = setup && !objection ? [setup] : [];

  const lesson = kind === "lesson" ? { lesson: sheet.topic, level: sheet.step } : undefined;
  const order = { wish: lesson ?? wishOf(workable(sheet)), seed, number: number - own.length };
  const isVetted = vetted.isDone || vetted.output !== undefined;
  const made = useJob("generate", isWanted && isVetted ? order : undefined);
  const isMade = vetted.isDone && made.isDone;
  const fresh = isMade ? made.output?.map((one) => ({ ...one, ...lesson })) : undefined;
  const setups = fresh && [...own, ...fresh];

  const linked = useJob(
    "homeworkLink",
    setups && sheet.isHomework ? { page: linkTo(""), title, setups } : undefined,
  );
  const homework = linked.isDone ? linked.output : undefined;
  const link = homework?.fitsCode ? homework.link : undefined;
  const layout = { title, paper, perPage, figurines: sheet.hasFigurines, link };
  const isReady = isMade && linked.isDone;
  const drawn = useJob("sheet", setups && isReady ? { setups, layout } : undefined);

  const ofOwn = (): string => {
    if (objection) return t("print-own-left-out", { objection });
    if (setup) return t("print-own-first");
    return sheet.hasOwn ? t("print-own-none") : "";
  };
  return {
    pages: drawn.output ?? [],
    puzzles: setups?.length ?? 0,
    ofOwn: ofOwn(),
    homework,
    isDone: isReady && drawn.isDone,
    error: isReady ? (made.error ?? linked.error ?? drawn.error) : undefined,
  };
}

export function useWorkbook(sheet: Worksheet): Making {
  const { topics, steps, each, seed, paper } = sheet;
  const puzzles = topics.length * steps.length * each;
  const form = {
    lessons: topics,
    levels: steps,
    puzzles: each,
    seed,
    title: sheet.heading || undefined,
    paper,
    figurines: sheet.hasFigurines,
  };
  const isWanted = sheet.kind === "workbook" && puzzles > 0;
  const { output = [], isDone, error } = useJob("workbook", isWanted ? form : undefined);
  return { pages: output, puzzles, isDone, error: puzzles > 0 ? error : t("print-empty-workbook") };
}
