import type { JSX } from "preact";
import { textOf } from "../../../engine/messages.ts";
import { chance, LABEL_NAMES } from "../../format.ts";
import { message, tryMessage } from "../../state/actions.ts";
import { filter, model } from "../../state/shown.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { Judgement } from "../../worker/judgement.ts";
import { useFileDrop } from "../use-file-drop.ts";
import { Reasons } from "./Reasons.tsx";
import { Samples } from "./Samples.tsx";
import { Teach } from "./Teach.tsx";

function Verdict({ judgement }: { judgement?: Judgement }): JSX.Element {
  return (
    <p class={`verdict ${judgement?.verdict ?? "hint"}`} role="status">
      {judgement ? (
        <>
          <strong>{LABEL_NAMES[judgement.verdict]}</strong>{" "}
          <span>
            {judgement.marked && "because you marked it. The model gives "}
            {chance(judgement.probability)} chance of spam
          </span>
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
  const { isOver, handlers } = useFileDrop(async (files) => {
    const [file] = await files;
    if (file) tryMessage((lab) => lab.messageInFile(file));
  });
  return (
    <>
      <p class="hint">
        Judging with <bdi>{filter.value?.name}</bdi>, {name} model.
      </p>
      <textarea
        id="message"
        aria-label="Message"
        class={isOver ? "dropping" : ""}
        dir="auto"
        rows={3}
        placeholder="Type a message, or paste or drop a raw e-mail"
        // Some browsers' spell checkers send the text to a server.
        spellcheck={false}
        value={textOf(typed)}
        onInput={(event) => {
          message.value = event.currentTarget.value;
        }}
        {...handlers}
      />
      <Verdict judgement={answer?.judgement} />
      {answer && (
        <>
          <Teach {...answer} />
          <Reasons judgement={answer.judgement} />
        </>
      )}
      <Samples />
    </>
  );
}
