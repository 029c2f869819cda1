// A class's homework, marked from the result links that the coach pastes.

import type { VNode } from "preact";
import { download } from "../download";
import { useJob } from "../engine/hooks";
import type { ClassMarks, Mark, Marking, Outcome } from "../engine/teaching";
import type { Step } from "../engine/types";
import { t } from "../language";
import { Button } from "../parts/controls";
import { useSlice } from "../state/hooks";

/** Each outcome has a sign as well as a colour. */
const SIGNS: Record<Outcome, string> = {
  par: "✓",
  "over-par": "+",
  unsolved: "✗",
  skipped: "–",
  illegal: "!",
  unmarked: "?",
};

/** A route's move is written as its landing square alone, which says too little here. */
function moveName({ from, to, text }: Step): string {
  return text === to ? `${from}–${to}` : text;
}

function Cell({ mark, par }: { mark: Mark; par: number | null }): VNode {
  const { outcome, moves, tries, isHinted, slip } = mark;
  const over = outcome === "over-par" ? moves - (par ?? 0) : "";
  return (
    <td class={slip || isHinted ? `${outcome} stumbled` : outcome}>
      <b role="img" aria-label={`${t(`results-${outcome}`)} ${over}`.trim()}>
        {SIGNS[outcome]}
        {over}
      </b>
      {slip && <span>{`${slip.number}. ${moveName(slip.played)}?`}</span>}
      {slip?.better && <span>{t("results-better", { move: moveName(slip.better) })}</span>}
      {tries > 1 && <span>{t("results-tries", { tries })}</span>}
      {isHinted && <span>{t("results-hinted")}</span>}
    </td>
  );
}

function ClassTable({ marks, isOther }: { marks: ClassMarks; isOther: boolean }): VNode {
  const { pars, rows, csv } = marks;
  const title = marks.title || t("homework-title");
  const atPar = (marks: (Mark | undefined)[]): number =>
    marks.filter((mark) => mark?.outcome === "par").length;
  return (
    <div class="panel">
      <h3>{title}</h3>
      {isOther && <p class="wrong">{t("results-other-set")}</p>}
      <p class="note">{t("results-count", { results: rows.length })}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, which a keyboard must reach */}
      <div class="marks" tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{t("results-pupil")}</th>
              <th scope="col">{t("results-at-par")}</th>
              {pars.map((par, at) => (
                <th key={`${at + 1}`} scope="col">
                  {at + 1}
                  <span>{par === null ? t("play-par-unknown") : t("play-par", { par })}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, marks }, row) => (
              <tr key={`${row + 1}`}>
                <th scope="row">{name}</th>
                <td>{atPar(marks)}</td>
                {marks.map((mark, at) => (
                  <Cell key={`${at + 1}`} mark={mark} par={pars[at] ?? null} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("results-at-par")}</th>
              <td />
              {pars.map((_, at) => (
                <td key={`${at + 1}`}>{atPar(rows.map(({ marks }) => marks[at]))}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <Button isOff={rows.length === 0} onClick={() => download("results.csv", "text/csv", csv)}>
        {t("results-download")}
      </Button>
    </div>
  );
}

/** It explains only the signs that are on the screen. */
function Legend({ classes }: Marking): VNode | null {
  const marks = classes.flatMap(({ rows }) => rows).flatMap((row) => row.marks);
  const outcomes = Object.keys(SIGNS) as Outcome[];
  const used = outcomes.filter((outcome) => marks.some((mark) => mark.outcome === outcome));
  if (used.length === 0) return null;
  return (
    <div class="note">
      <ul class="signs">
        {used.map((outcome) => (
          <li key={outcome}>
            <b class={outcome}>{SIGNS[outcome]}</b> {t(`results-${outcome}`)}
          </li>
        ))}
      </ul>
      <p>{t("results-legend")}</p>
    </div>
  );
}

function Broken({ broken }: Marking): VNode | null {
  if (broken.length === 0) return null;
  return (
    <div class="say bad" role="alert">
      {broken.map(({ line, name, flaw }, at) => (
        <p key={`${at + 1}`}>
          {name ? t("results-line-of", { line, name }) : t("results-line", { line })}{" "}
          {t(`results-${flaw}`)}
        </p>
      ))}
    </div>
  );
}

export function ResultsView(): VNode {
  const [{ text }, change] = useSlice("results");
  const { output, error, isDone, isStale } = useJob("markResults", text.trim() ? text : undefined);
  const isBlank = output?.classes.length === 0 && output.broken.length === 0;
  return (
    <div class="column wide">
      <h2>{t("view-results")}</h2>
      <p>{t("results-help")}</p>
      <label class="field">
        {t("results-links")}
        <textarea
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => change({ text: event.currentTarget.value }, "text")}
        />
      </label>
      <p class={error ? "said wrong" : "said note"} role="status" aria-busy={!isDone}>
        {isDone ? (error ?? (isBlank && t("results-none"))) : t("results-marking")}
      </p>
      {output && (
        <div class={isStale ? "tables stale" : "tables"}>
          <Broken {...output} />
          {output.classes.map((marks, at) => (
            <ClassTable key={`${at + 1}`} marks={marks} isOther={at > 0 && !marks.isAssigned} />
          ))}
          <Legend {...output} />
        </div>
      )}
    </div>
  );
}
