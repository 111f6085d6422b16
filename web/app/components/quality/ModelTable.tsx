import type { JSX } from "preact";
import type { ModelName } from "../../../engine/settings.ts";
import { FEW_MESSAGES, percent, rangeText, thresholdText } from "../../format.ts";
import { chooseModel } from "../../state/actions.ts";
import type { Overview, Tested } from "../../worker/run.ts";
import { Head } from "../controls.tsx";

const ABOUT: Record<ModelName, string> = {
  tuned:
    "tuned reads words, pairs, shapes and letters in any language, and weighs them by how well they worked.",
  bernoulli:
    "bernoulli is scikit-learn's BernoulliNB: a word's absence counts too. It reads only a to z and digits.",
  textbook:
    "textbook is the classroom exercise. Its precision is poor when spam is the smaller class, because every rare or unseen word then leans towards spam.",
};

function Scores({ tested: { report, ranges } }: { tested: Tested }): JSX.Element {
  const { accuracy, spam, "macro avg": all } = report.values;
  const [hasFew, hasFewSpam] = [all, spam].map((row) => (row?.support ?? 0) < FEW_MESSAGES);
  const scores = [
    [accuracy, hasFew && ranges.accuracy],
    [spam?.precision, hasFewSpam && ranges.precision],
    [spam?.recall, hasFewSpam && ranges.caught],
  ] as const;
  return (
    <>
      {scores.map(([score, range], at) => (
        <td key={at}>
          {percent(score ?? 0)}
          {range && <span class="range"> {rangeText(range)}</span>}
        </td>
      ))}
    </>
  );
}

export function ModelTable({
  overview: { models, tests },
  selected,
}: {
  overview: Overview;
  selected: ModelName;
}): JSX.Element {
  const thresholds = models.map(({ model, threshold }) => `${model} ${thresholdText(threshold)}`);
  const isUneven = new Set(models.map(({ threshold }) => threshold)).size > 1;
  const hasRanges = tests && (tests[selected].report.values.spam?.support ?? 0) < FEW_MESSAGES;
  return (
    <div>
      <table class="models">
        <caption>Models side by side</caption>
        <Head names={tests ? ["Model", "Accuracy", "Spam precision", "Spam recall"] : ["Model"]} />
        <tbody>
          {models.map(({ model: name }) => (
            <tr key={name} class={name === selected ? "selected" : ""}>
              <th scope="row">
                <label class="check">
                  <input
                    type="radio"
                    name="model"
                    checked={name === selected}
                    onChange={() => chooseModel(name)}
                  />
                  {name}
                </label>
              </th>
              {tests && <Scores tested={tests[name]} />}
            </tr>
          ))}
        </tbody>
      </table>
      {isUneven && (
        <p class="doubt">These models are at different thresholds: {thresholds.join(", ")}.</p>
      )}
      <p class="hint below">
        {hasRanges && "A range is where the score would lie, 19 times in 20. "}
        {ABOUT[selected]}
      </p>
    </div>
  );
}
