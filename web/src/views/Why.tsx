// Why no route is shorter: the argument with its picture, and a certificate to take away.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../download";
import { useJob, useLane } from "../engine/hooks";
import type { Certificate as Proof, Setup } from "../engine/types";
import { t } from "../language";
import { Button } from "../parts/controls";
import { svgUrl } from "../parts/Figures";

/** Nothing is fetched or worked out until it is opened. */
export function Why({ setup, hasRoute }: { setup: Setup; hasRoute: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="panel why" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{hasRoute ? t("why-no-fewer") : t("why-not")}</summary>
      {isOpen && <Argument setup={setup} />}
      {isOpen && !setup.men && <Certificate key={JSON.stringify(setup)} setup={setup} />}
    </details>
  );
}

function Argument({ setup }: { setup: Setup }): VNode {
  const { output, error, isStale } = useJob("explain", setup);
  if (!output) return <p class="note">{error ?? t("why-looking")}</p>;
  return (
    <div class={isStale ? "stale" : undefined} aria-busy={isStale}>
      <ol aria-label={t("why-argument")}>
        {output.lines.map((line, at) => (
          <li key={`${at + 1}`}>{line}</li>
        ))}
      </ol>
      <img src={svgUrl(output.picture)} alt={t("why-picture")} />
    </div>
  );
}

function verdictOn({ moves, lowerBound: least }: Proof): string {
  if (least === null) return t("certificate-no-route");
  if (moves === null) return t("certificate-at-least", { least });
  if (moves === least) return t("certificate-shortest", { moves });
  return t("certificate-bound", { moves, least });
}

function Certificate({ setup }: { setup: Setup }): VNode {
  const lane = useLane();
  const [said, say] = useState(t("certificate-about"));
  const certify = (): void => {
    say(t("certificate-proving"));
    lane.run("certify", setup, ({ output, error }) => {
      if (output) download("certificate.json", "application/json", `${output.text}\n`);
      say(output ? verdictOn(output) : (error ?? ""));
    });
  };
  return (
    <div class="buttons">
      <Button onClick={certify}>{t("certificate-download")}</Button>
      <span class="note" aria-live="polite">
        {said}
      </span>
    </div>
  );
}
