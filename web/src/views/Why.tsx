// Why no route is shorter: the argument with its picture, and a certificate to take away.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../download";
import { useJob, useLane } from "../engine/hooks";
import type { Setup } from "../engine/types";
import { Button } from "../parts/controls";
import { svgUrl } from "../parts/Figures";

/** Nothing is fetched or worked out until it is opened. */
export function Why({ setup, hasRoute }: { setup: Setup; hasRoute: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="panel why" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{hasRoute ? "Why no fewer?" : "Why not?"}</summary>
      {isOpen && <Argument setup={setup} />}
      {isOpen && !setup.men && <Certificate key={JSON.stringify(setup)} setup={setup} />}
    </details>
  );
}

function Argument({ setup }: { setup: Setup }): VNode {
  const { output, error, isStale } = useJob("explain", setup);
  if (!output) return <p class="note">{error ?? "Looking for the simplest argument…"}</p>;
  return (
    <div class={isStale ? "stale" : undefined} aria-busy={isStale}>
      <ol aria-label="The argument">
        {output.lines.map((line, at) => (
          <li key={`${at + 1}`}>{line}</li>
        ))}
      </ol>
      <img src={svgUrl(output.picture)} alt="The argument, drawn on the board" />
    </div>
  );
}

function Certificate({ setup }: { setup: Setup }): VNode {
  const lane = useLane();
  const [said, say] = useState("A proof that another program can check.");
  const certify = (): void => {
    say("Proving…");
    lane.run("certify", setup, ({ output, error }) => {
      if (output) download("certificate.json", "application/json", `${output.text}\n`);
      say(error ?? `Checked here. ${output?.verdict}.`);
    });
  };
  return (
    <div class="buttons">
      <Button onClick={certify}>Download certificate</Button>
      <span class="note" aria-live="polite">
        {said}
      </span>
    </div>
  );
}
