import type { JSX } from "preact";
import type { ModelInfo } from "../../../engine/model.ts";
import type { Plan } from "../../../readers/plan.ts";
import { listed, plural } from "../../../readers/summary.ts";
import { download } from "../../download.ts";
import type { Judge } from "../../filter.ts";
import { count, thresholdText } from "../../format.ts";
import { nameOf } from "../../picked-files.ts";
import { classifyFiles, classifying, reviseClassifying } from "../../state/classifying.ts";
import { editing, type Reading } from "../../state/revisions.ts";
import { FileButton } from "../controls.tsx";
import { PlanView } from "../plan/PlanView.tsx";
import { useFileDrop } from "../use-file-drop.ts";

function judgedBy({ plan, input: { answers } }: Reading): string {
  const used: Plan["entries"] = plan.entries.filter(({ name }) => !answers.get(name)?.isLeftOut);
  const names = new Set(
    used.flatMap(({ table }) => table?.text.map((at) => table.columns[at] as string) ?? []),
  );
  return names.size > 0 ? `, judged by ${listed([...names])}` : "";
}

function MadeBy({ judge }: { judge: Judge }): JSX.Element {
  return (
    <span class="hint made-by">
      By the {judge.model} model of <bdi>{judge.filter}</bdi>, at a threshold of{" "}
      {thresholdText(judge.threshold)}
      {judge.corrections > 0 && `, with ${plural(judge.corrections, "correction")}`}.
    </span>
  );
}

export function Classify({ info }: { info: ModelInfo }): JSX.Element {
  const job = classifying.value;
  const done = job?.result;
  const dismiss = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    currentTarget.parentElement?.querySelector("input")?.focus();
    classifying.set();
  };
  const { isOver, handlers } = useFileDrop(classifyFiles);
  return (
    <div class={`stack classify${isOver ? " dropping" : ""}`} {...handlers}>
      <h3>Classify new messages</h3>
      <p class="hint">
        Drop a table, a text file or a mailbox here, with no labels needed. Every row comes back
        with the prediction of {info.model}.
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
          <button type="button" onClick={dismiss}>
            Never mind
          </button>
        )}
      </div>
      <p aria-live="polite">
        {done && (
          <>
            <bdi>{nameOf(job.input.files)}</bdi>: {count(done.spam)} of{" "}
            {plural(done.spam + done.ham, "message")} called spam{judgedBy(job)}.
            {done.blank > 0 && ` ${plural(done.blank, "row")} had no text.`}{" "}
            <MadeBy judge={done.judge} />
          </>
        )}
      </p>
      {job && <PlanView purpose="classifying" {...editing(job, reviseClassifying)} />}
    </div>
  );
}
