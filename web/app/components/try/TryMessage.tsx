import type { JSX } from "preact";
import { textOf } from "../../../engine/messages.ts";
import { chance, LABEL_NAMES } from "../../format.ts";
import { mark, tryMessage } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { message, model, overview } from "../../state/session.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { Judgement } from "../../worker/filters.ts";
import { useFileDrop } from "../use-file-drop.ts";
import { Reasons } from "./Reasons.tsx";

function Verdict({ judgement }: { judgement?: Judgement }): JSX.Element {
  const isTyped = textOf(message.value).trim() !== "";
  const waiting = model.value
    ? "The verdict appears here as you type."
    : isTyped
      ? "Train a model first: drop a file, or try the example."
      : "A verdict needs a trained model.";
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
        waiting
      )}
    </p>
  );
}

function Teach({ judgement: { marked, verdict } }: { judgement: Judgement }): JSX.Element {
  return (
    <div class="row">
      {(["spam", "ham"] as const).map((label) => (
        <button
          key={label}
          type="button"
          aria-pressed={marked && verdict === label}
          onClick={() => mark(label).catch(showProblem)}
        >
          {label === "spam" ? "This is spam" : "This is not spam"}
        </button>
      ))}
      {marked && (
        <button type="button" onClick={() => mark().catch(showProblem)}>
          Undo
        </button>
      )}
    </div>
  );
}

function Samples(): JSX.Element | null {
  const samples = overview.value?.test?.samples;
  if (!samples) return null;
  return (
    <div class="samples">
      <h3>Or try one that it was not trained on</h3>
      {samples.map(({ row, label, start }) => (
        <button
          key={row}
          type="button"
          class="line"
          onClick={() => tryMessage((lab) => lab.messageAt(row)).catch(showProblem)}
        >
          <span class={`tag ${label}`}>{label}</span>
          <span class="clip" dir="auto">
            {start}
          </span>
        </button>
      ))}
    </div>
  );
}

export function TryMessage(): JSX.Element {
  const typed = message.value;
  const name = model.value?.model;
  const judgement = useAnswer(
    name && textOf(typed).trim() ? (lab) => lab.judge(name, typed) : undefined,
    [typed, model.value],
  );
  const { isOver, handlers } = useFileDrop(async (files) => {
    const [file] = await files;
    if (file) tryMessage((lab) => lab.messageInFile(file)).catch(showProblem);
  });
  return (
    <section class="card">
      <h2>Try a message</h2>
      <textarea
        aria-label="Message"
        class={isOver ? "dropping" : ""}
        dir="auto"
        rows={name ? 4 : 2}
        placeholder="Type a message, or paste or drop a raw e-mail"
        // Some browsers' spell checkers send the text to a server.
        spellcheck={false}
        value={textOf(typed)}
        onInput={(event) => {
          message.value = event.currentTarget.value;
        }}
        {...(name && handlers)}
      />
      <Verdict judgement={judgement} />
      {judgement && (
        <>
          {judgement.others.length > 0 && (
            <p class="hint">
              {judgement.others
                .map(
                  ({ model: other, verdict, probability }) =>
                    `${other} says ${verdict} (${chance(probability)} spam)`,
                )
                .join("; ")}
              .
            </p>
          )}
          <Reasons judgement={judgement} />
          <Teach judgement={judgement} />
        </>
      )}
      <Samples />
    </section>
  );
}
