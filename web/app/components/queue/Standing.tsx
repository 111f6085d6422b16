import type { JSX } from "preact";
import { plural } from "../../../readers/summary.ts";
import { chance, count, rangeText } from "../../format.ts";
import type { Labelling } from "../../labelling.ts";
import { gauge } from "../../state/queue.ts";
import type { Turn } from "../../worker/queue/desk.ts";

/** How far the work has come. */
export function Standing({ labelling, turn }: { labelling: Labelling; turn?: Turn }): JSX.Element {
  const { kind, size, answers } = labelling;
  const labelled = answers.filter(({ label }) => label);
  const skipped = answers.length - labelled.length;
  const andSkipped = skipped > 0 && `; ${count(skipped)} skipped`;
  if (kind === "review") {
    const probability = turn?.asked?.probability;
    const changed = labelled.filter(({ label, guess }) => label === guess).length;
    return (
      <div>
        <p>
          <strong>
            {count(labelled.length)} of {plural(size, "suspect")} reviewed
          </strong>
          : {count(changed)} changed{andSkipped}.
        </p>
        {probability !== undefined && (
          <p class="hint">
            By the other rows, its chance of being spam is {chance(probability)}. The most suspect
            come first, so stop when the file keeps being right.
          </p>
        )}
      </div>
    );
  }
  const spam = labelled.filter(({ label }) => label === "spam").length;
  const { checked = 0, right = 0, range, hasSettled } = gauge.value ?? {};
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
        {hasSettled && " Your latest labels changed hardly any verdict."}
      </p>
    </div>
  );
}
