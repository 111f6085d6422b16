import type { JSX } from "preact";
import { plural } from "../../../readers/summary.ts";
import { count, rangeText } from "../../format.ts";
import type { Labelling } from "../../labelling.ts";
import type { Turn } from "../../worker/queue/desk.ts";

/** How far the work has come. */
export function Standing({ labelling, turn }: { labelling: Labelling; turn?: Turn }): JSX.Element {
  const { kind, size, answers } = labelling;
  const labelled = answers.filter(({ label }) => label);
  const skipped = answers.length - labelled.length;
  const andSkipped = skipped > 0 && `; ${count(skipped)} skipped`;
  if (kind === "review") {
    const changed = labelled.filter(({ label, guess }) => label === guess).length;
    return (
      <div>
        <p>
          <strong>
            {count(labelled.length)} of {plural(size, "suspect")} reviewed
          </strong>
          : {count(changed)} changed{andSkipped}.
        </p>
        <p class="hint">The most suspect come first, so stop when the file keeps being right.</p>
      </div>
    );
  }
  const spam = labelled.filter(({ label }) => label === "spam").length;
  const { checked = 0, right = 0, range, hasSettled } = turn?.progress ?? {};
  return (
    <div>
      <p>
        <strong>
          {count(labelled.length)} of {count(size)} labelled
        </strong>
        : {count(spam)} spam and {count(labelled.length - spam)} not{andSkipped}.
      </p>
      <p class="hint">
        {range
          ? `It guessed ${count(right)} of ${plural(checked, "randomly drawn message")} right, so its accuracy is likely ${rangeText(range)}.`
          : "Most questions are the ones that it finds hard. A few are drawn at random, to measure it."}
      </p>
      <div aria-live="polite">
        {hasSettled && turn?.asked && (
          <p class="prompt below">More labels have stopped changing much. You can stop here.</p>
        )}
      </div>
    </div>
  );
}
