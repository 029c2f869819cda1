// The work that may take long, and so runs in a worker.

import { t, type Words } from "../language";
import { grouped, pluralForm } from "../words";
import * as extras from "./extras";
import * as library from "./library";
import type { Assigned, BookForm, HomeworkLink, Marking } from "./teaching";
import type {
  Answer,
  Certificate,
  Counts,
  Explanation,
  Holes,
  Move,
  Opened,
  Setup,
  SheetForm,
  Slip,
  Step,
  Tour,
  Wish,
} from "./types";

export interface Solution extends Answer {
  counts?: Counts;
  /** Why there are none. */
  countError?: string;
}

/** A search can't be paused to show its route, so it is run again, each time for longer. */
const SLICES_MS = [40, 150, 500, 1500, 5000, 15_000, 45_000];
const COUNT_MS = 3000;
const HOLES_MS = 5000;
const WORKBOOK_MS = 600_000;
export const PATIENCE_MS = 20_000;

function solverOf(setup: Setup): Pick<typeof library, "solve" | "count"> {
  return setup.men ? extras : library;
}

function solve(setup: Setup, show: (solution: Solution) => void): Solution {
  let best: Solution = {
    status: "unknown",
    steps: [],
    keys: [],
    lowerBound: 0,
    reason: null,
    seconds: 0,
  };
  const raise = (lowerBound: number): void => {
    if (lowerBound <= best.lowerBound) return;
    best = { ...best, lowerBound };
    show(best);
  };
  for (const ms of SLICES_MS) {
    const answer = solverOf(setup).solve(setup, ms, raise);
    if (answer.status === "optimal" || answer.status === "unreachable") return answer;
    const isShorter = answer.status === "feasible" && answer.steps.length < best.steps.length;
    if (best.status === "unknown" || isShorter) best = { ...answer, lowerBound: best.lowerBound };
    best.lowerBound = Math.max(best.lowerBound, answer.lowerBound);
    show(best);
    // It ran out of memory, which more time won't mend.
    if (1000 * answer.seconds < ms / 2) break;
  }
  return best;
}

/** Why a puzzle can't go on a worksheet, if it can't. */
function objection(setup: Setup, isUnique: boolean): string | undefined {
  const layout = { title: "", paper: "A4", perPage: 1 };
  const { error } = library.attempt(() => extras.sheet([setup], layout, PATIENCE_MS));
  if (error) return error;
  if (library.play(setup, []).isWon) return t("objection-empty");
  if (!isUnique) return undefined;
  if (setup.forced) {
    const { keys } = extras.solve(setup, PATIENCE_MS, () => undefined);
    return keys.length > 1 ? t("objection-cook") : undefined;
  }
  const routes = library.attempt(() => solverOf(setup).count(setup, COUNT_MS)).value?.routes;
  if (routes === "1") return undefined;
  if (!routes) return t("objection-uncounted");
  return t("objection-routes", { routes: grouped(routes), routesForm: pluralForm(routes) });
}

export const jobs = {
  solve,

  solveAndCount(setup: Setup, show: (solution: Solution) => void): Solution {
    const solution = solve(setup, show);
    if (solution.status !== "optimal" || setup.forced) return solution;
    show(solution);
    const { value, error } = library.attempt(() => solverOf(setup).count(setup, COUNT_MS));
    return { ...solution, counts: value, countError: error };
  },

  review(game: { setup: Setup; moves: Move[] }): Slip | null {
    return extras.review(game.setup, game.moves, PATIENCE_MS);
  },

  defend(game: { setup: Setup; moves: Move[] }): Step | null {
    return extras.defend(game.setup, game.moves);
  },

  pgn(order: { setup: Setup; title: string }): string {
    return extras.pgn(order.setup, order.title, PATIENCE_MS);
  },

  open(pasted: { text: string; legend: string }): Opened {
    return extras.open(pasted.text, pasted.legend);
  },

  generate(order: { wish: Wish; seed: number; number: number }): Setup[] {
    return extras.generate(order.wish, order.seed, order.number, PATIENCE_MS);
  },

  vet(order: { setup: Setup; isUnique: boolean }): { objection?: string } {
    return { objection: objection(order.setup, order.isUnique) };
  },

  sheet(order: { setups: Assigned[]; layout: SheetForm }): string[] {
    return extras.sheet(order.setups, order.layout, PATIENCE_MS);
  },

  workbook(form: BookForm): string[] {
    return extras.workbook(form, WORKBOOK_MS);
  },

  handout: extras.handout,

  homeworkLink(order: { page: string; title: string; setups: Assigned[] }): HomeworkLink {
    return extras.homeworkLink(order.page, order.title, order.setups);
  },

  openHomework: extras.openHomework,

  resultLink: extras.resultLink,

  markResults(text: string): Marking {
    return extras.markResults(text, PATIENCE_MS);
  },

  picture(order: { setup: Setup; withRoute: boolean }): string {
    return extras.picture(order.setup, order.withRoute ? COUNT_MS : undefined);
  },

  makeUnique(setup: Setup): Holes {
    return extras.makeUnique(setup, HOLES_MS);
  },

  explain(setup: Setup): Explanation {
    return extras.explain(setup, PATIENCE_MS);
  },

  certify(setup: Setup): Certificate {
    return extras.certify(setup, PATIENCE_MS);
  },

  tour(setup: Setup): Tour {
    return extras.tour(setup, PATIENCE_MS);
  },
};

export type Job = keyof typeof jobs;
export type Input<J extends Job> = Parameters<(typeof jobs)[J]>[0];
export type Output<J extends Job> = ReturnType<(typeof jobs)[J]>;

export interface Modules {
  core: WebAssembly.Module;
  extras?: WebAssembly.Module;
}

export interface Request {
  modules: Modules;
  words: Words;
  job: Job;
  input: unknown;
}

export interface Reply<V = unknown> {
  output?: V;
  error?: string;
  isDone: boolean;
}
