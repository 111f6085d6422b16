import type { JSX } from "preact";
import type { ModelInfo } from "../../../engine/model.ts";
import { plural } from "../../../readers/summary.ts";
import { count, FEW_MESSAGES, percent, rangeText } from "../../format.ts";
import type { Tested } from "../../worker/run.ts";

function doubtOf({ report, ranges }: Tested): string | false {
  const { spamCaught, spamMissed, hamBlocked, hamPassed } = report.confusion;
  return (
    Math.min(spamCaught + spamMissed, hamBlocked + hamPassed) < FEW_MESSAGES &&
    `That is a small test: on more such messages it may catch ${rangeText(ranges.caught)} of spam, and block ${rangeText(ranges.blocked)} of good ones.`
  );
}

function contextOf({ report, withoutCopies }: Tested, info: ModelInfo): string {
  const { copies, report: unseen } = withoutCopies;
  const total = report.values["macro avg"].support;
  const sentences = [
    `The ${info.model} model, tested on ${plural(total, "held-out message")}.`,
    copies > 0 &&
      `${count(copies)} of them ${copies === 1 ? "has" : "have"} a copy or near-copy in the training part${
        unseen
          ? `; on the other ${count(total - copies)}, accuracy is ${percent(unseen.values.accuracy)}.`
          : ", so this says nothing about new messages."
      }`,
    info.marked > 0 && "The test was done before your corrections.",
  ];
  return sentences.filter(Boolean).join(" ");
}

export function Headline({ tested, info }: { tested: Tested; info: ModelInfo }): JSX.Element {
  const { spamCaught, spamMissed, hamBlocked, hamPassed } = tested.report.confusion;
  const doubt = doubtOf(tested);
  return (
    <div>
      <p class="headline">
        It catches{" "}
        <strong>
          {count(spamCaught)} of {count(spamCaught + spamMissed)}
        </strong>{" "}
        spam, and blocks{" "}
        <strong>
          {count(hamBlocked)} of {count(hamBlocked + hamPassed)}
        </strong>{" "}
        good messages.
      </p>
      {doubt && <p class="doubt">{doubt}</p>}
      <p class="hint">{contextOf(tested, info)}</p>
    </div>
  );
}
