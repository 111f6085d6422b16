import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelName } from "../../../engine/settings.ts";
import { plural } from "../../../readers/summary.ts";
import type { Training } from "../../filter.ts";
import { count, percent, thresholdText } from "../../format.ts";
import { setThreshold, study } from "../../state/actions.ts";
import { shown } from "../../state/shown.ts";
import type { Tested } from "../../worker/run.ts";

interface Props {
  model: ModelName;
  tested: Tested;
  training: Training;
}

interface Found {
  run: string;
  model: ModelName;
  share: number;
  threshold: number;
}

function reached({ tested, training }: Props, share: number): string {
  const { spamCaught, spamMissed, hamBlocked, hamPassed } = tested.report.confusion;
  const [spam, ham] = [spamCaught + spamMissed, hamBlocked + hamPassed];
  const trainedOn = training.counts.ham - ham;
  const sentences = [
    `At ${thresholdText(tested.threshold)}, it blocks ${count(hamBlocked)} of ${plural(ham, "good message")} in the test part${ham > 0 ? ` (${percent(hamBlocked / ham)})` : ""}, and catches ${count(spamCaught)} of ${count(spam)} spam.`,
    spam > 0 &&
      spamCaught === 0 &&
      "Nothing would be caught: allow a larger share, or try another model.",
    // A new good message outscores all of n earlier ones once in n + 1 times.
    share * (trainedOn + 1) < 1 &&
      `The training part has ${plural(trainedOn, "good message")}, too few to promise that share${share > 0 ? `: it takes about ${count(Math.ceil(1 / share))}` : ""}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function BlockAtMost(props: Props): JSX.Element {
  const { model, tested } = props;
  const [found, setFound] = useState<Found | undefined>(undefined);
  const find = async (event: Event): Promise<void> => {
    event.preventDefault();
    const share = Number(new FormData(event.currentTarget as HTMLFormElement).get("share")) / 100;
    const done = await study("Choosing a threshold", (lab, studied, its) =>
      lab.thresholdFor(studied, model, share, its),
    );
    if (!done || done.run !== shown.value?.view.run) return;
    setThreshold(model, done.result);
    setFound({ run: done.run, model, share, threshold: done.result });
  };
  const isCurrent =
    found?.model === model &&
    found.run === shown.value?.view.run &&
    found.threshold === tested.threshold;
  return (
    <form class="stack" onSubmit={find}>
      <div class="row">
        <label>
          Block at most{" "}
          <input type="number" name="share" min={0} max={99} step="any" defaultValue={1} required />{" "}
          % of good messages
        </label>
        <button type="submit">Find the threshold</button>
      </div>
      <p class="reached" aria-live="polite">
        {isCurrent && reached(props, found.share)}
      </p>
      <p class="hint">
        That threshold is chosen on the training messages alone, so the test stays fair. Moving the
        slider while you watch the test is peeking.
      </p>
    </form>
  );
}
