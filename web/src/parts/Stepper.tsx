// Stepping through moves.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "./controls";

/** Steps through moves, or plays them. Step 0 is the start; with no step, the whole route is shown. */
export function Stepper(props: {
  moves: number;
  step: number | undefined;
  startsPlaying?: boolean;
  onStep: (step: number | undefined) => void;
}): VNode {
  const { moves, step, onStep } = props;
  const [isPlaying, setPlaying] = useState(!!props.startsPlaying);
  const timer = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    if (!isPlaying) return;
    if (step === undefined || step >= moves) return setPlaying(false);
    const stride = Math.ceil(moves / 600);
    const pause = Math.max(30, Math.min(650, 14_000 / moves));
    timer.current = setTimeout(() => onStep(Math.min(step + stride, moves)), pause);
    return () => clearTimeout(timer.current);
  }, [isPlaying, step, moves, onStep]);

  /** The timer goes at once, since a tick before the next drawing would overwrite a jump. */
  const stop = (): void => {
    clearTimeout(timer.current);
    setPlaying(false);
  };
  const go = (to: number | undefined): void => {
    stop();
    onStep(to);
  };
  const animate = (): void => {
    onStep(step === moves ? 0 : (step ?? 0));
    setPlaying(true);
  };
  const shown = step ?? moves;
  return (
    <div class="stepper">
      <Button isOff={!moves} onClick={isPlaying ? stop : animate}>
        {isPlaying ? t("stepper-pause") : t("stepper-animate")}
      </Button>
      <Button label={t("stepper-back")} isOff={shown === 0} onClick={() => go(shown - 1)}>
        ‹
      </Button>
      <input
        type="range"
        aria-label={t("stepper-label")}
        aria-valuetext={step === undefined ? t("stepper-all") : t("stepper-step", { step, moves })}
        max={moves}
        value={shown}
        onPointerDown={stop}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <Button
        label={step === moves ? t("stepper-show-all") : t("stepper-forward")}
        isOff={!moves}
        onClick={() => go(step === moves ? undefined : (step ?? 0) + 1)}
      >
        {step === moves ? "↺" : "›"}
      </Button>
    </div>
  );
}
