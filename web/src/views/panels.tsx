// The panels beside a puzzle that is being set.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { download } from "../download";
import { asExercise, asPuzzle, edited, inForce, pasted, scattered, type Work } from "../editing";
import { useLane } from "../engine/hooks";
import type { Description, Opened, Setup } from "../engine/types";
import { Button, Choice, PieceAndSize, Text, Toggle, Whole } from "../parts/controls";
import { linkTo } from "../state/address";
import { ChessRules } from "./ChessRules";

interface Editing {
  work: Work;
  onChange: (work: Work, run?: string) => void;
}

/** What a panel has said, for as long as the thing that it was said of stays the same. */
function useRemark<T>(subject: T): [string, (text: string, subject?: T) => void] {
  const [remark, setRemark] = useState<{ text: string; subject: T }>();
  const say = (text: string, of = subject): void => setRemark({ text, subject: of });
  return [remark?.subject === subject ? remark.text : "", say];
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
        label="Kind of puzzle"
        value={setup.men ? "chess" : "piece"}
        options={[
          ["piece", "One piece"],
          ["chess", "Chess position"],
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
              label="Return to start"
              value={setup.end === "start"}
              onChange={(on) => set({ end: on ? "start" : "any" })}
            />
            <Toggle
              label="In order"
              value={setup.ordered}
              onChange={(ordered) => set({ ordered, solid: false })}
            />
            <Toggle
              label="Stars block"
              value={setup.solid}
              onChange={(solid) => set({ solid, ordered: false })}
            />
          </div>
        </>
      )}
      <div class="fields">
        {!setup.forced && (
          <>
            <Whole label="Stars" value={stars} most={2000} onChange={setStars} />
            <Button onClick={() => set(scattered(setup, stars))}>Scatter</Button>
          </>
        )}
        <Button onClick={clear}>Clear</Button>
      </div>
      <p class="note">Choose a square to place or remove a thing. A mouse can also drag it.</p>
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
      say(`This browser refuses the clipboard, so copy the link from here: ${linkTo(fragment)}`);
    }
  };
  const draw = (withRoute: boolean): void => {
    say("Drawing…");
    lane.run("picture", { setup, withRoute }, ({ output, error }) => {
      if (output) download(withRoute ? "route.svg" : "puzzle.svg", "image/svg+xml", output);
      say(error ?? "");
    });
  };
  const exportPgn = (): void => {
    say("Writing the solution…");
    lane.run("pgn", { setup, title }, ({ output, error }) => {
      if (output) download("puzzle.pgn", "application/x-chess-pgn", output);
      say(error ?? "");
    });
  };
  return (
    <div class="panel">
      <Text label="Title" hint="Optional" value={title} onChange={props.onTitle} />
      <div class="buttons">
        <Button
          isOff={isOff}
          onClick={() => copy(`view=play&${link}`, "Copied. That link hides the answer.")}
        >
          Copy play link
        </Button>
        <Button isOff={isOff} onClick={() => copy(link, "Copied. That link shows the answer.")}>
          Copy answer link
        </Button>
      </div>
      <div class="buttons">
        <span class="note">Download</span>
        <Button isOff={isOff} onClick={() => draw(false)}>
          Diagram
        </Button>
        <Button isOff={isOff} onClick={() => draw(true)}>
          With route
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
    const news = ["Opened. Undo brings back the puzzle before it.", ...opened.warnings];
    say(news.join(" "), JSON.stringify([next, text, legend]));
  };
  // The work may have changed by the time that the text has been read.
  const latest = useRef({ take, say });
  latest.current = { take, say };
  const read = (): void => {
    say("Opening…");
    lane.run("open", { text, legend }, ({ output, error }) => {
      if (output) latest.current.take(output);
      else latest.current.say(error ?? "");
    });
  };
  return (
    <details class="panel" data-own-undo>
      <summary>Paste a puzzle</summary>
      <label class="field wide">
        A grid, a list of squares, a FEN, JSON or a link
        <textarea
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Text
        label="What a grid's marks mean, if not N x # ."
        hint="S=start, *=treasure, W=blocked"
        value={legend}
        onChange={setLegend}
      />
      <div class="buttons">
        <Button onClick={read}>Open</Button>
      </div>
      <p class="note said" aria-live="polite">
        {said}
      </p>
    </details>
  );
}
