import type { JSX } from "preact";
import { plural } from "../../../readers/summary.ts";
import { count } from "../../format.ts";
import type { Comparison } from "../../worker/comparison/compare.ts";
import type { Difference } from "../../worker/comparison/exercise.ts";
import { Head } from "../controls.tsx";
import { phrasesOf } from "./causes.ts";

const MOST_CAUSES = 6;
const WEAK = "Labels alone are weak evidence. Add the probabilities to be sure.";
const TRIED = ["alone", "alone or in pairs", "alone, in pairs or in threes"];

function FirstDifference({ of, model }: { of: Difference; model: string }): JSX.Element {
  return (
    <>
      <p>
        The first is {of.place ? `message ${count(of.place)}` : "the word"}
        {(of.subject || !of.place) && (
          <>
            {of.place ? ", " : " "}“<bdi>{of.subject}</bdi>”
          </>
        )}
      </p>
      <table>
        <Head names={["", "Yours", model]} />
        <tbody>
          {of.values.map(([name, theirs, ours]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td dir="auto">{theirs}</td>
              <td dir="auto">{ours}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Causes({
  of: { causes, own, stage, depth, hasOnlyLabels },
}: {
  of: Comparison;
}): JSX.Element {
  const named = causes.map((cause) => phrasesOf(cause, own).join("; and "));
  if (named.length === 0) {
    return (
      <p>
        <strong>None of the usual causes reproduces your numbers</strong>, {TRIED[depth - 1]}.{" "}
        {stage === "predictions"
          ? "Compare your counts and then your word_probs, to find the step that differs."
          : "Check that you read the same messages as the page, and gave random_state."}
      </p>
    );
  }
  if (named.length === 1) {
    return (
      <p>
        The cause is <strong>{named[0]}</strong>. With that, the page reproduces your whole file.{" "}
        {hasOnlyLabels && WEAK}
      </p>
    );
  }
  return (
    <>
      <p>
        Each of these reproduces your whole file, so it cannot tell them apart.{" "}
        {hasOnlyLabels && WEAK}
      </p>
      <ul>
        {named.slice(0, MOST_CAUSES).map((name) => (
          <li key={name}>
            <strong>{name}</strong>
          </li>
        ))}
        {named.length > MOST_CAUSES && <li>and {named.length - MOST_CAUSES} more</li>}
      </ul>
    </>
  );
}

export function Findings({ of, model }: { of: Comparison; model: string }): JSX.Element {
  const { stage, size, difference, isRounded, hasOnlyLabels } = of;
  const unit = stage === "predictions" ? "message" : "word";
  if (!difference) {
    return (
      <p>
        Your {stage} for {plural(size, unit)} are <strong>identical</strong> to {model}'s
        {isRounded && ", as far as your digits go"}. {hasOnlyLabels && WEAK}
      </p>
    );
  }
  return (
    <>
      <Causes of={of} />
      <p>
        Your {stage} differ from {model}'s in {count(difference.differing)} of{" "}
        {plural(difference.of, unit)}.
      </p>
      <FirstDifference of={difference} model={model} />
    </>
  );
}
