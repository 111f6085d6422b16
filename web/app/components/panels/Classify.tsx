import type { JSX } from "preact";
import type { ModelInfo } from "../../../engine/model.ts";
import type { Plan } from "../../../readers/plan.ts";
import { listed, plural } from "../../../readers/summary.ts";
import { download } from "../../download.ts";
import { count } from "../../format.ts";
import { nameOf } from "../../picked-files.ts";
import { classifyFiles, dismissClassifying, reviseClassifying } from "../../state/classifying.ts";
import { editing } from "../../state/revisions.ts";
import { classifying, type Reading } from "../../state/session.ts";
import { FileButton } from "../controls.tsx";
import { PlanView } from "../plan/PlanView.tsx";

function judgedBy({ plan, answers }: Reading): string {
  const used: Plan["entries"] = plan.entries.filter(({ name }) => !answers.get(name)?.isLeftOut);
  const names = new Set(
    used.flatMap(({ table }) => table?.text.map((at) => table.columns[at] as string) ?? []),
  );
  return names.size > 0 ? `, judged by ${listed([...names])}` : "";
}

export function Classify({ info }: { info: ModelInfo }): JSX.Element {
  const job = classifying.value;
  const done = job?.result;
  return (
    <div class="stack">
      <h3>Classify new messages</h3>
      <p class="hint">
        A table, a text file or a mailbox, with no labels needed. Every row comes back with the
        prediction of {info.model}.
      </p>
      <div class="row">
        <FileButton use={classifyFiles}>Classify a file</FileButton>
        {done && (
          <button
            type="button"
            class="primary"
            onClick={() => download("classified.csv", done.csv)}
          >
            Download the results
          </button>
        )}
        {job && !done && (
          <button type="button" onClick={dismissClassifying}>
            Never mind
          </button>
        )}
      </div>
      <p aria-live="polite">
        {done && (
          <>
            <bdi>{nameOf(job.files)}</bdi>: {count(done.spam)} of{" "}
            {plural(done.spam + done.ham, "message")} called spam{judgedBy(job)}.
            {done.blank > 0 && ` ${plural(done.blank, "row")} had no text.`}
          </>
        )}
      </p>
      {job && <PlanView key={job.id} purpose="classifying" {...editing(job, reviseClassifying)} />}
    </div>
  );
}
