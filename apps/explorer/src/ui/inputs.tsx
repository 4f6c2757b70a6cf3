import { type Bounds, parseNumber } from "@cmb/core";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Range } from "../state/fields.ts";
import { attempt } from "./problem.tsx";

interface Input<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

const shortened = (value: number) =>
  String(value).length > 12 ? value.toPrecision(4) : String(value);

/** Takes effect on Enter or on leaving. A refused number is explained, and goes back on leaving. */
export function NumberBox(props: Input<number> & { name: string; bounds?: Bounds }) {
  const { name, value, bounds, onChange } = props;
  const [draft, setDraft] = useState<string>();
  useEffect(() => setDraft(undefined), [value]);
  const parsed = draft === undefined ? value : attempt(() => parseNumber(draft, name, bounds));
  const problem = parsed instanceof Error ? parsed.message : undefined;
  const commit = () => typeof parsed === "number" && parsed !== value && onChange(parsed);
  return (
    <span class="number">
      <input
        inputMode="decimal"
        aria-label={name}
        aria-invalid={problem !== undefined}
        value={draft ?? shortened(value)}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && commit()}
        onBlur={() => {
          commit();
          setDraft(undefined);
        }}
      />
      {problem && draft && <small role="alert">{problem}</small>}
    </span>
  );
}

interface Labelled {
  /** In plain words. */
  readonly name: string;
  readonly symbol?: ComponentChildren;
}

export const NumberRow = (props: Input<number> & Labelled & { bounds: Bounds }) => (
  <label class="row">
    <span>
      {props.name} <span class="symbol">{props.symbol}</span>
    </span>
    <NumberBox {...props} />
  </label>
);

export function Slider(props: Input<number> & Labelled & { bounds: Range; step: number }) {
  const { name, value, bounds, step, onChange } = props;
  return (
    <div>
      <NumberRow {...props} />
      <input
        type="range"
        aria-label={name}
        min={bounds.min}
        max={bounds.max}
        step={step}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface Choices<Value> extends Input<Value> {
  readonly name: string;
  readonly choices: readonly Value[];
  readonly describe: (choice: Value) => string;
}

export function Select<Value>({ name, choices, describe, value, onChange }: Choices<Value>) {
  const id = useId();
  return (
    <div class="row">
      <label for={id}>{name}</label>
      <select id={id} onChange={(event) => onChange(choices[event.currentTarget.selectedIndex])}>
        {choices.map((choice) => (
          <option selected={choice === value}>{describe(choice)}</option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons in a bar. None need be chosen. */
export function Segments<Value>(props: Omit<Choices<Value>, "value"> & { value: unknown }) {
  const { name, choices, describe, value, onChange } = props;
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={name}>
      {choices.map((choice) => (
        <label>
          <input
            type="radio"
            name={group}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {describe(choice)}
        </label>
      ))}
    </div>
  );
}
