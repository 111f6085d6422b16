import type { JSX } from "preact";
import { textOf } from "../../../engine/messages.ts";
import { READY_MADE } from "../../filter.ts";
import { chance, LABEL_NAMES, READY_MADE_NOTE } from "../../format.ts";
import { message } from "../../state/actions.ts";
import { readyProblem } from "../../state/ready-made.ts";
import { choose, filter, model, shown, shownOwn } from "../../state/shown.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { Judgement } from "../../worker/judgement.ts";
import { CorrectButtons } from "./CorrectButtons.tsx";
import { MessageBox } from "./MessageBox.tsx";
import { ReadySamples } from "./ReadySamples.tsx";
import { Reasons } from "./Reasons.tsx";
import { Samples } from "./Samples.tsx";

function grounds({ unfamiliar, marked, probability }: Judgement): string {
  if (unfamiliar) return "because it is unlike the training messages";
  const given = `${chance(probability)} chance of spam`;
  return marked ? `because you corrected it. The model gives ${given}` : given;
}

function whyNoVerdict(): string {
  if (!shown.value && readyProblem.value) return readyProblem.value;
  const isWaiting = !shown.value && textOf(message.value).trim();
  return isWaiting ? "Loading the filter…" : "The verdict appears here as you type.";
}

function Verdict({ judgement }: { judgement?: Judgement }): JSX.Element {
  return (
    <p class={`verdict ${judgement?.verdict ?? "hint"}`} role="status">
      {judgement ? (
        <>
          <strong>{LABEL_NAMES[judgement.verdict]}</strong> <span>{grounds(judgement)}</span>
        </>
      ) : (
        whyNoVerdict()
      )}
    </p>
  );
}

export function TryMessage(): JSX.Element {
  const typed = message.value;
  const name = model.value?.model;
  const answer = useAnswer(
    name && textOf(typed).trim()
      ? async (lab, view) => ({ typed, judgement: await lab.judge(view, name, typed) })
      : undefined,
    [typed, name],
  );
  return (
    <>
      <p class="hint">
        {shownOwn.value ? (
          <>
            Judging with <bdi>{filter.value?.name}</bdi>, {name} model.
          </>
        ) : (
          <>
            Judging with the <strong>ready-made filter</strong> ({READY_MADE_NOTE}).
          </>
        )}
      </p>
      <MessageBox />
      {!shownOwn.value && <ReadySamples />}
      <Verdict judgement={answer?.judgement} />
      {!shown.value && readyProblem.value && (
        <div>
          <button type="button" onClick={() => choose(READY_MADE.id)}>
            Try again
          </button>
        </div>
      )}
      {answer && (
        <>
          <CorrectButtons {...answer} />
          <Reasons judgement={answer.judgement} />
        </>
      )}
      <Samples />
    </>
  );
}
