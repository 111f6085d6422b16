import type { JSX } from "preact";
import type { Meaning, Unit } from "../../../readers/plan.ts";

export const MEANINGS: Record<Meaning, string> = { spam: "Spam", ham: "Ham", skip: "Leave out" };
export const UNITS: Record<Unit, string> = { line: "Each line", file: "Each file" };

/** Buttons, because arrowing through radios would give every answer on the way. */
export function Choice<Value extends string>(props: {
  label: string;
  options: Record<Value, string>;
  chosen?: Value;
  onChoose: (value: Value) => void;
}): JSX.Element {
  return (
    <fieldset class="choice" aria-label={props.label}>
      {(Object.keys(props.options) as Value[]).map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.chosen}
          onClick={() => props.onChoose(value)}
        >
          {props.options[value]}
        </button>
      ))}
    </fieldset>
  );
}
