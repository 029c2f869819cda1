// The button that adds the fewest holes to leave one shortest route.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { edited, inForce, type Work } from "../editing";
import { useLane } from "../engine/hooks";
import type { Holes } from "../engine/types";
import { t } from "../language";
import { Button } from "../parts/controls";
import { sentence } from "../words";
import { useRemark } from "./remark";

interface Props {
  work: Work;
  isOff: boolean;
  onChange: (work: Work) => void;
}

export function MakeUnique({ work, isOff, onChange }: Props): VNode {
  const lane = useLane();
  const setup = inForce(work);
  const subject = JSON.stringify(setup);
  const [said, say] = useRemark(subject);
  const take = ({ added, summary }: Holes): void => {
    const next = edited(work, { ...setup, blocked: [...setup.blocked, ...added] });
    if (added.length > 0) onChange(next);
    say(sentence(summary), JSON.stringify(inForce(next)));
  };
  // Holes that come after an edit are for another puzzle.
  const latest = useRef({ subject, take });
  latest.current = { subject, take };
  const search = (): void => {
    say(t("unique-searching"));
    lane.run("makeUnique", setup, ({ output, error }) => {
      if (output && latest.current.subject === subject) latest.current.take(output);
      else say(error ?? "");
    });
  };
  return (
    <div class="panel buttons">
      <Button isOff={isOff} onClick={search}>
        {t("unique-make")}
      </Button>
      <span class="note" aria-live="polite">
        {said || t("unique-about")}
      </span>
    </div>
  );
}
