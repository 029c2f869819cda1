// Labelled controls.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { resized } from "../editing";
import type { Setup } from "../engine/types";
import { capitalised } from "../words";

interface Field<V> {
  label: string;
  value: V;
  onChange: (value: V) => void;
}

/** Each option's value, and what it shows. */
type Options<Shown> = { options: [string, Shown][] };

export function Select({
  label,
  value,
  options,
  onChange,
}: Field<string> & Options<string>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons that look like a row of tabs. */
export function Choice(
  props: Field<string> & Options<ComponentChildren> & { kind?: string },
): VNode {
  const name = useId();
  return (
    <fieldset class={props.kind ?? "choice"} aria-label={props.label}>
      {props.options.map(([key, shown]) => (
        <label key={key}>
          <input
            type="radio"
            name={name}
            checked={key === props.value}
            onChange={() => props.onChange(key)}
          />
          {shown}
        </label>
      ))}
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Text({ label, value, onChange, hint }: Field<string> & { hint?: string }): VNode {
  return (
    <label class="field wide">
      {label}
      <input
        value={value}
        maxLength={200}
        placeholder={hint}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A whole number from 1. It changes when typing is over, so that "1" on the way to "12" does no harm. */
export function Whole({ label, value, most, onChange }: Field<number> & { most: number }): VNode {
  const [typed, setTyped] = useState<string>();
  const settle = (text: string): void => {
    setTyped(undefined);
    if (text) onChange(Math.max(1, Math.min(Math.round(Number(text)), most)));
  };
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={1}
        max={most}
        value={typed ?? value}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => settle(event.currentTarget.value)}
      />
    </label>
  );
}

const PIECES = [
  "knight",
  "king",
  "rook",
  "bishop",
  "queen",
  "camel",
  "zebra",
  "giraffe",
  "wazir",
  "ferz",
];

export function PieceSelect({ value, onChange }: Omit<Field<string>, "label">): VNode {
  const pieces = [...new Set([...PIECES, value])];
  const options = pieces.map((piece): [string, string] => [piece, capitalised(piece)]);
  return <Select label="Piece" value={value} options={options} onChange={onChange} />;
}

export function PieceAndSize(props: Omit<Field<Setup>, "label"> & { most: number }): VNode {
  const { value: setup, most, onChange } = props;
  return (
    <div class="fields">
      <PieceSelect value={setup.piece} onChange={(piece) => onChange({ ...setup, piece })} />
      <Whole
        label="Files"
        value={setup.files}
        most={most}
        onChange={(files) => onChange(resized(setup, files, setup.ranks))}
      />
      <Whole
        label="Ranks"
        value={setup.ranks}
        most={most}
        onChange={(ranks) => onChange(resized(setup, setup.files, ranks))}
      />
    </div>
  );
}

export function Button(props: {
  onClick: () => void;
  isOff?: boolean;
  isMain?: boolean;
  label?: string;
  children: ComponentChildren;
}): VNode {
  // A disabled button would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={props.isMain ? "button main" : "button"}
      aria-label={props.label}
      aria-disabled={props.isOff}
      onClick={() => props.isOff || props.onClick()}
    >
      {props.children}
    </button>
  );
}

/** Steps through moves, or plays them. With no step, the whole route is shown. */
export function Stepper(props: {
  moves: number;
  step: number | undefined;
  startsPlaying?: boolean;
  onStep: (step: number | undefined) => void;
}): VNode {
  const { moves, step, onStep } = props;
  const [isPlaying, setPlaying] = useState(!!props.startsPlaying);
  useEffect(() => {
    if (!isPlaying) return;
    if (step === undefined || step >= moves) return setPlaying(false);
    const stride = Math.ceil(moves / 600);
    const pause = Math.max(30, Math.min(650, 14_000 / moves));
    const timer = setTimeout(() => onStep(Math.min(step + stride, moves)), pause);
    return () => clearTimeout(timer);
  }, [isPlaying, step, moves, onStep]);
  const go = (to: number | undefined, plays = false): void => {
    setPlaying(plays);
    onStep(to);
  };
  return (
    <div class="stepper">
      <Button isOff={!moves} onClick={() => go(step === moves ? 0 : (step ?? 0), !isPlaying)}>
        {isPlaying ? "Pause" : "Animate"}
      </Button>
      <Button
        label="Step back"
        isOff={step === undefined}
        onClick={() => go(step ? step - 1 : undefined)}
      >
        ‹
      </Button>
      <input
        type="range"
        aria-label="Moves made"
        max={moves}
        value={step ?? 0}
        onInput={(event) => go(event.currentTarget.valueAsNumber || undefined)}
      />
      <Button label="Step forward" isOff={(step ?? 0) >= moves} onClick={() => go((step ?? 0) + 1)}>
        ›
      </Button>
    </div>
  );
}
