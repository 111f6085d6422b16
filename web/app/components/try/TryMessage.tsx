import type { JSX } from "preact";
import { textOf } from "../../../engine/messages.ts";
import { chance, LABEL_NAMES } from "../../format.ts";
import { message } from "../../state/actions.ts";
import { filter, model } from "../../state/shown.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { Judgement } from "../../worker/judgement.ts";
import { CorrectButtons } from "./CorrectButtons.tsx";
import { MessageBox } from "./MessageBox.tsx";
import { Reasons } from "./Reasons.tsx";
import { Samples } from "./Samples.tsx";

function grounds({ unfamiliar, marked, probability }: Judgement): string {
  if (unfamiliar) return "because it is unlike the training messages";
  const given = `${chance(probability)} chance of spam`;
  return marked ? `because you corrected it. The model gives ${given}` : given;
}

function Verdict({ judgement }: { judgement?: Judgement }): JSX.Element {
  return (
    <p class={`verdict ${judgement?.verdict ?? "hint"}`} role="status">
      {judgement ? (
        <>
          <strong>{LABEL_NAMES[judgement.verdict]}</strong> <span>{grounds(judgement)}</span>
        </>
      ) : (
        "The verdict appears here as you type."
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
        Judging with <bdi>{filter.value?.name}</bdi>, {name} model.
      </p>
      <MessageBox />
      <Verdict judgement={answer?.judgement} />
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
