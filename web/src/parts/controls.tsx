// Labelled controls.

import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Setup } from "../engine/types";
import { t } from "../language";
import { capitalised, pieceName } from "../words";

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
    <div class="field menu">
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
        <label key={key} class={key === props.value ? "chosen" : undefined}>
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

/**
 * A whole number from 1. It changes as it is typed, so that leaving the field changes nothing under
 * the finger that left it.
 */
export function Whole({ label, value, most, onChange }: Field<number> & { most: number }): VNode {
  // What is in the field, and the value that it was typed over or stands for.
  const [typed, setTyped] = useState<{ text: string; value: number }>();
  const type = (text: string): void => {
    const number = text ? Math.max(1, Math.min(Math.round(Number(text)), most)) : value;
    setTyped({ text, value: number });
    if (number !== value) onChange(number);
  };
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={1}
        max={most}
        inputMode="numeric"
        value={typed?.value === value ? typed.text : value}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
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
  const options = pieces.map((piece): [string, string] => [piece, capitalised(pieceName(piece))]);
  return <Select label={t("piece-label")} value={value} options={options} onChange={onChange} />;
}

/** The digits of one number are one run of changes, to be undone together. */
export function PieceAndSize(props: {
  value: Setup;
  most: number;
  onChange: (setup: Setup, run?: string) => void;
}): VNode {
  const { value: setup, most, onChange } = props;
  return (
    <div class="fields">
      <PieceSelect value={setup.piece} onChange={(piece) => onChange({ ...setup, piece })} />
      <Whole
        label={t("files-label")}
        value={setup.files}
        most={most}
        onChange={(files) => onChange({ ...setup, files }, "files")}
      />
      <Whole
        label={t("ranks-label")}
        value={setup.ranks}
        most={most}
        onChange={(ranks) => onChange({ ...setup, ranks }, "ranks")}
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
