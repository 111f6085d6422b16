import type { ComponentChildren, JSX } from "preact";
import { plural } from "../../../readers/summary.ts";
import { comesFromReadyMade, type Filter } from "../../filter.ts";
import { READY_MADE_NOTE, thresholdText } from "../../format.ts";
import { nameOf } from "../../picked-files.ts";
import { lastTest, teach, test } from "../../state/labelled.ts";
import type { Input } from "../../worker/inspector.ts";
import type { NewTest } from "../../worker/saved-run.ts";
import { CopyButton } from "../controls.tsx";
import { ReportTable } from "../quality/ReportTable.tsx";
import { Score } from "../quality/Score.tsx";

function Result({ made, files }: { made: NewTest; files: string }): JSX.Element {
  const { judge, tested, isLearned } = made;
  const parts = [
    `${judge.filter} tested on all of ${files} (${plural(tested.report.values["macro avg"].support, "message")})`,
    `${judge.model} model`,
    `threshold ${thresholdText(judge.threshold)}`,
    judge.corrections > 0 && plural(judge.corrections, "correction"),
    comesFromReadyMade(made.run) && `the ready-made filter is ${READY_MADE_NOTE}`,
  ];
  const origin = parts.filter(Boolean).join(", ").replace(/\s+/g, " ");
  return (
    <div class="stack new-test">
      <div>
        <p class="hint">{origin}</p>
        <Score tested={tested} />
        {isLearned && (
          <p class="doubt">
            It has learned from these messages, so this says nothing about new ones.
          </p>
        )}
      </div>
      <ReportTable report={tested.report} caption={`Test of ${judge.filter} on ${files}`} />
      <div>
        <CopyButton text={`${origin}\n\n${tested.report.text}`}>Copy this test</CopyButton>
      </div>
    </div>
  );
}

/** `children` stand after the two buttons. */
export function TestOrTeach(props: {
  filter: Filter;
  input: Input;
  children?: ComponentChildren;
}): JSX.Element {
  const { filter, input } = props;
  const made = lastTest.value;
  const isOfThese = made?.input === input && made.filterId === filter.id && made.run === filter.run;
  return (
    <div>
      <div class="row">
        <button type="button" onClick={() => test(filter.id, input)}>
          Test “<bdi>{filter.name}</bdi>” on these
        </button>
        {/* The second click of a double click would only repeat the work. */}
        <button type="button" onClick={({ detail }) => detail < 2 && teach(filter.id, input)}>
          Teach “<bdi>{filter.name}</bdi>” these
        </button>
        {props.children}
      </div>
      <div aria-live="polite">
        {isOfThese && <Result made={made} files={nameOf(input.files)} />}
      </div>
    </div>
  );
}
