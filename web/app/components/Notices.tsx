import type { JSX } from "preact";
import { hasNewRelease } from "../offline.ts";
import { cancelJobs, problem, progress } from "../state/jobs.ts";
import { ResultsQuestion } from "./comparison/ResultsQuestion.tsx";

/** These stay in view, since the control that caused them may be far down the page. */
export function Notices(): JSX.Element {
  const job = progress.value;
  return (
    <div class="notices">
      {job && (
        <div class="notice working">
          <span>{job.step}…</span>
          <progress aria-label={job.step} value={job.done} />
          <button type="button" onClick={cancelJobs}>
            Cancel
          </button>
        </div>
      )}
      {problem.value && (
        <div class="notice problem">
          <p role="alert">{problem.value}</p>
          <button
            type="button"
            onClick={() => {
              problem.value = "";
            }}
          >
            Dismiss
          </button>
        </div>
      )}
      <ResultsQuestion />
      {hasNewRelease.value && (
        <div class="notice">
          <p>A new release of spamlab is ready.</p>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      )}
    </div>
  );
}
