import type { JSX } from "preact";
import { changeSettings } from "../../state/actions.ts";
import { settings } from "../../state/session.ts";

const NUMBERS = [
  { key: "testSize", label: "Test size", step: 0.05 },
  { key: "seed", label: "Seed", step: 1 },
  { key: "k", label: "Smoothing k", step: 0.1 },
] as const;

export function SettingsForm(): JSX.Element {
  const { stratify, unseenWords } = settings.value;
  return (
    <>
      <div class="row">
        {NUMBERS.map(({ key, label, step }) => (
          <label class="field" key={key}>
            {label}
            <input
              type="number"
              step={step}
              defaultValue={settings.value[key]}
              onChange={(event) => changeSettings({ [key]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
      </div>
      <label class="check">
        <input
          type="checkbox"
          defaultChecked={stratify}
          onChange={(event) => changeSettings({ stratify: event.currentTarget.checked })}
        />
        Stratify: keep the share of spam the same in both parts
      </label>
      <label class="check">
        <input
          type="checkbox"
          defaultChecked={unseenWords === "skip"}
          onChange={(event) =>
            changeSettings({ unseenWords: event.currentTarget.checked ? "skip" : "count" })
          }
        />
        Skip unseen words in the textbook model
      </label>
      <p class="hint">
        k smooths the two word models. The split is that of scikit-learn's train_test_split.
      </p>
    </>
  );
}
