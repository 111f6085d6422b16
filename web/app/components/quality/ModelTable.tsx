import type { JSX } from "preact";
import type { ModelName } from "../../../engine/settings.ts";
import { percent } from "../../format.ts";
import { chosenModel, model, overview } from "../../state/session.ts";
import { Head } from "../controls.tsx";

const ABOUT: Record<ModelName, string> = {
  tuned:
    "tuned reads words, pairs, shapes and letters in any language, and weighs them by how well they worked.",
  bernoulli:
    "bernoulli is scikit-learn's BernoulliNB: a word's absence counts too. It reads only a to z and digits.",
  textbook:
    "textbook is the classroom exercise. Its precision is poor when spam is the smaller class, because every rare or unseen word then leans towards spam.",
};

export function ModelTable(): JSX.Element {
  const { models = [], test } = overview.value ?? {};
  const selected = model.value?.model ?? chosenModel.value;
  return (
    <div>
      <table class="models">
        <caption>Models side by side</caption>
        <Head names={test ? ["Model", "Accuracy", "Spam precision", "Spam recall"] : ["Model"]} />
        <tbody>
          {models.map(({ model: name }) => {
            const values = test?.results[name].report.values;
            const scores = values
              ? [values.accuracy, values.spam?.precision, values.spam?.recall]
              : [];
            return (
              <tr key={name} class={name === selected ? "selected" : ""}>
                <th scope="row">
                  <label class="check">
                    <input
                      type="radio"
                      name="model"
                      checked={name === selected}
                      onChange={() => {
                        chosenModel.value = name;
                      }}
                    />
                    {name}
                  </label>
                </th>
                {scores.map((score, at) => (
                  <td key={at}>{percent(score ?? 0)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint below">{ABOUT[selected]}</p>
    </div>
  );
}
