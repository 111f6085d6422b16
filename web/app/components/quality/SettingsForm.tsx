import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Settings } from "../../filter.ts";
import { READY_MADE_NOTE } from "../../format.ts";
import { changeSettings } from "../../state/training.ts";

const NUMBERS = [
  { key: "testSize", label: "Test size", step: 0.05 },
  { key: "seed", label: "Seed", step: 1 },
  { key: "k", label: "Smoothing k", step: 0.1 },
] as const;

/** Left alone while it is being typed in, and reset only when `value` changes. */
function NumberField(props: {
  label: string;
  value: number;
  step: number;
  onChange: (value: number) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && !Object.is(input.current.valueAsNumber, props.value))
      input.current.valueAsNumber = props.value;
  }, [props.value]);
  return (
    <label class="field">
      {props.label}
      <input
        ref={input}
        type="number"
        step={props.step}
        onChange={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function SettingsForm({ settings }: { settings: Settings }): JSX.Element {
  const { stratify, unseenWords, onReadyMade = false } = settings;
  return (
    <>
      <div class="row">
        {NUMBERS.map(({ key, label, step }) => (
          <NumberField
            key={key}
            label={label}
            step={step}
            value={settings[key]}
            onChange={(value) => changeSettings({ [key]: value })}
          />
        ))}
      </div>
      <label class="check">
        <input
          type="checkbox"
          checked={stratify}
          onChange={(event) => changeSettings({ stratify: event.currentTarget.checked })}
        />
        Stratify: keep the share of spam the same in both parts
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={unseenWords === "skip"}
          onChange={(event) =>
            changeSettings({ unseenWords: event.currentTarget.checked ? "skip" : "count" })
          }
        />
        Skip unseen words in the textbook model
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={onReadyMade}
          onChange={(event) => changeSettings({ onReadyMade: event.currentTarget.checked })}
        />
        Build tuned on the ready-made filter ({READY_MADE_NOTE})
      </label>
      <p class="hint">
        k smooths the two word models. The split is that of scikit-learn's train_test_split.
      </p>
    </>
  );
}
