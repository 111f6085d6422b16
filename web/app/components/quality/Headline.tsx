import type { JSX } from "preact";
import type { ModelInfo } from "../../../engine/model.ts";
import { plural } from "../../../readers/summary.ts";
import { count, percent, READY_MADE_NOTE } from "../../format.ts";
import type { Tested } from "../../worker/run.ts";
import { Score } from "./Score.tsx";

function contextOf({ report, withoutCopies }: Tested, info: ModelInfo): string {
  const { copies, report: unseen } = withoutCopies;
  const total = report.values["macro avg"].support;
  const sentences = [
    `The ${info.model} model, tested on ${plural(total, "held-out message")}.`,
    info.hasBase && `It builds on the ready-made filter (${READY_MADE_NOTE}).`,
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
  return (
    <div>
      <Score tested={tested} />
      <p class="hint">{contextOf(tested, info)}</p>
    </div>
  );
}
