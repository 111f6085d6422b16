import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count, percent } from "../../format.ts";
import { study } from "../../state/actions.ts";
import { shown } from "../../state/shown.ts";
import type { CrossValidation as Result } from "../../worker/study.ts";
import { Head } from "../controls.tsx";

export function CrossValidation(): JSX.Element {
  const [done, setDone] = useState<{ run: string; result: Result[] } | undefined>(undefined);
  const run = (): unknown =>
    study("Cross-validating", (lab, studied, its) => lab.crossValidate(studied, its)).then(
      (made) => made && setDone(made),
    );
  return (
    <>
      <p class="hint">
        One split can be lucky. This trains five times, so that every message is tested once, at a
        threshold of 50%.
      </p>
      <div>
        <button type="button" onClick={run}>
          Run five folds
        </button>
      </div>
      {done && done.run === shown.value?.view.run && (
        <table class="models">
          <caption>Five folds, pooled</caption>
          <Head names={["Model", "Accuracy ± spread", "Spam missed", "Good blocked"]} />
          <tbody>
            {done.result.map(({ model, report: { values, confusion }, accuracy }) => (
              <tr key={model}>
                <th scope="row">{model}</th>
                <td>
                  {percent(values.accuracy)} ± {(100 * accuracy.deviation).toFixed(1)}
                </td>
                <td>{count(confusion.spamMissed)}</td>
                <td>{count(confusion.hamBlocked)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
