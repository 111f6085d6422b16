import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count, percent } from "../../format.ts";
import { runOnData } from "../../state/actions.ts";
import { type Data, session } from "../../state/session.ts";
import type { CrossValidation as Result } from "../../worker/study.ts";
import { Head } from "../controls.tsx";

export function CrossValidation(): JSX.Element {
  const [done, setDone] = useState<{ data: Data; results: Result[] } | undefined>(undefined);
  const run = (): unknown =>
    runOnData("Cross-validating", async (worker, data, job) => {
      setDone({
        data,
        results: await job.wait(
          worker.ask((lab) => lab.crossValidate(data.settings, job.onProgress)),
        ),
      });
    });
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
      {done && done.data === session.value?.data && (
        <table>
          <caption>Five folds, pooled</caption>
          <Head names={["Model", "Accuracy ± spread", "Spam missed", "Good blocked"]} />
          <tbody>
            {done.results.map(({ model, report: { values, confusion }, accuracy }) => (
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
