// The panels beside a puzzle that is being set.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { download } from "../download";
import {
  asExercise,
  asPuzzle,
  edited,
  inForce,
  pasted,
  scattered,
  type Work,
  withFreeStart,
} from "../editing";
import { useLane } from "../engine/hooks";
import type { Description, Opened, Setup } from "../engine/types";
import { t } from "../language";
import { Button, Choice, PieceAndSize, Text, Toggle, Whole } from "../parts/controls";
import { ANYWHERE } from "../squares";
import { linkTo } from "../state/address";
import { ChessRules } from "./ChessRules";
import { useRemark } from "./remark";

interface Editing {
  work: Work;
  onChange: (work: Work, run?: string) => void;
}

export function RulesPanel({ work, onChange }: Editing): VNode {
  const setup = inForce(work);
  const [stars, setStars] = useState(6);
  const set = (part: Partial<Setup>, run?: string): void =>
    onChange(edited(work, { ...setup, ...part }), run);
  const clear = (): void => {
    const men = work.isChess ? {} : null;
    onChange({ ...work, setup: { ...work.setup, treasures: [], blocked: [], end: "any", men } });
  };
  return (
    <div class="panel">
      <Choice
        label={t("rules-kind")}
        value={setup.men ? "chess" : "piece"}
        options={[
          ["piece", t("rules-one-piece")],
          ["chess", t("rules-position")],
        ]}
        onChange={(kind) => onChange(kind === "chess" ? asExercise(work) : asPuzzle(work))}
      />
      {setup.men ? (
        <ChessRules setup={setup} set={set} />
      ) : (
        <>
          <PieceAndSize value={setup} most={1000} onChange={set} />
          <div class="toggles">
            <Toggle
              label={t("rules-free-start")}
              value={setup.start === ANYWHERE}
              onChange={(on) => set(withFreeStart(setup, on))}
            />
            <Toggle
              label={t("rules-return")}
              value={setup.end === "start"}
              onChange={(on) => set({ end: on ? "start" : "any" })}
            />
            <Toggle
              label={t("rules-ordered")}
              value={setup.ordered}
              onChange={(ordered) => set({ ordered, solid: false })}
            />
            <Toggle
              label={t("rules-solid")}
              value={setup.solid}
              onChange={(solid) => set({ solid, ordered: false })}
            />
          </div>
        </>
      )}
      <div class="fields">
        {!setup.forced && (
          <>
            <Whole label={t("rules-stars")} value={stars} most={2000} onChange={setStars} />
            <Button onClick={() => set(scattered(setup, stars))}>{t("rules-scatter")}</Button>
          </>
        )}
        <Button onClick={clear}>{t("rules-clear")}</Button>
      </div>
      <p class="note">{t("rules-help")}</p>
    </div>
  );
}

export function SharePanel(props: {
  setup: Setup;
  title: string;
  description?: Description;
  onTitle: (title: string) => void;
}): VNode {
  const { setup, title, description } = props;
  const lane = useLane();
  const isOff = !description;
  const link = description?.link ?? "";
  const [said, say] = useRemark(link);
  const copy = async (fragment: string, done: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(linkTo(fragment));
      say(done);
    } catch {
      say(t("share-no-clipboard", { link: linkTo(fragment) }));
    }
  };
  const draw = (withRoute: boolean): void => {
    say(t("share-drawing"));
    lane.run("picture", { setup, withRoute }, ({ output, error }) => {
      if (output) download(withRoute ? "route.svg" : "puzzle.svg", "image/svg+xml", output);
      say(error ?? "");
    });
  };
  const exportPgn = (): void => {
    say(t("share-writing"));
    lane.run("pgn", { setup, title }, ({ output, error }) => {
      if (output) download("puzzle.pgn", "application/x-chess-pgn", output);
      say(error ?? "");
    });
  };
  return (
    <div class="panel">
      <Text
        label={t("title-label")}
        hint={t("share-optional")}
        value={title}
        onChange={props.onTitle}
      />
      <div class="buttons">
        <Button isOff={isOff} onClick={() => copy(`view=play&${link}`, t("share-copied-play"))}>
          {t("share-play-link")}
        </Button>
        <Button isOff={isOff} onClick={() => copy(link, t("share-copied-answer"))}>
          {t("share-answer-link")}
        </Button>
      </div>
      <div class="buttons">
        <span class="note">{t("share-download")}</span>
        <Button isOff={isOff} onClick={() => draw(false)}>
          {t("share-diagram")}
        </Button>
        <Button isOff={isOff} onClick={() => draw(true)}>
          {t("share-with-route")}
        </Button>
        <Button
          isOff={isOff}
          onClick={() => download("puzzle.json", "application/json", `${description?.json}\n`)}
        >
          JSON
        </Button>
        {setup.men && (
          <Button isOff={isOff} onClick={exportPgn}>
            PGN
          </Button>
        )}
      </div>
      <p class="note said" aria-live="polite">
        {said}
      </p>
    </div>
  );
}

export function PastePanel({ work, onChange }: Editing): VNode {
  const [text, setText] = useState("");
  const [legend, setLegend] = useState("");
  const [said, say] = useRemark(JSON.stringify([work, text, legend]));
  const lane = useLane();
  const take = (opened: Opened): void => {
    const next = pasted(work, opened);
    onChange(next);
    const news = [t("paste-opened"), ...opened.warnings];
    say(news.join(" "), JSON.stringify([next, text, legend]));
  };
  // The work may have changed by the time that the text has been read.
  const latest = useRef({ take, say });
  latest.current = { take, say };
  const read = (): void => {
    say(t("paste-opening"));
    lane.run("open", { text, legend }, ({ output, error }) => {
      if (output) latest.current.take(output);
      else latest.current.say(error ?? "");
    });
  };
  return (
    <details class="panel" data-own-undo>
      <summary>{t("paste-heading")}</summary>
      <label class="field wide">
        {t("paste-text")}
        <textarea
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Text
        label={t("paste-legend")}
        hint="S=start, *=treasure, W=blocked"
        value={legend}
        onChange={setLegend}
      />
      <div class="buttons">
        <Button onClick={read}>{t("paste-open")}</Button>
      </div>
      <p class="note said" aria-live="polite">
        {said}
      </p>
    </details>
  );
}
