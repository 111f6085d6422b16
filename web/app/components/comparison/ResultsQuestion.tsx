import type { JSX } from "preact";
import { doubted, theirResults } from "../../state/comparison.ts";
import { shown } from "../../state/shown.ts";
import { openFiles } from "../../state/training.ts";

export function ResultsQuestion(): JSX.Element | null {
  if (!doubted.value) return null;
  const { files, results } = doubted.value;
  const others = files.filter((file) => file !== results);
  const canCompare = others.length > 0 || Boolean(shown.value?.reading);
  const dismiss = (): void => {
    doubted.value = undefined;
  };
  function compare(): void {
    dismiss();
    theirResults.value = results;
    if (others.length > 0) openFiles(others);
  }
  return (
    <div class="notice question">
      <p role="alert">
        <bdi>{results.path}</bdi> looks like a classifier's results, so it was not trained on.
        {!canCompare && " To compare it, the page needs the data set that it came from."}
      </p>
      <button type="button" onClick={compare}>
        {canCompare ? "Compare with mine" : "Compare once I add the data"}
      </button>
      <button type="button" onClick={() => openFiles(files, true)}>
        Use it as data
      </button>
      <button type="button" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}
