import type { JSX } from "preact";
import type { Label, Message } from "../../../engine/index.ts";
import { correct, message, undoCorrection } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { ask, filter, model } from "../../state/shown.ts";
import type { Judgement } from "../../worker/judgement.ts";

/** `typed` is what was in the box when `judgement` was asked for. */
export function CorrectButtons({
  typed,
  judgement,
}: {
  typed: Message;
  judgement: Judgement;
}): JSX.Element {
  /** Without a label, it undoes. */
  async function apply(label?: Label): Promise<void> {
    const [now, id, name] = [message.value, filter.value?.id, model.value?.model];
    if (!name) return;
    // Straight after typing, the verdict on screen is still that of the text before.
    const judged = now === typed ? judgement : await ask((lab, view) => lab.judge(view, name, now));
    if (filter.value?.id !== id) return;
    if (label) correct(judged.message, label);
    else if (judged.marked) undoCorrection(judged.message);
  }

  return (
    <div class="row">
      {(["spam", "ham"] as const).map((label) => (
        <button
          key={label}
          type="button"
          aria-pressed={judgement.marked && judgement.verdict === label}
          onClick={() => apply(label).catch(showProblem)}
        >
          {label === "spam" ? "This is spam" : "This is not spam"}
        </button>
      ))}
      {judgement.marked && (
        <button type="button" onClick={() => apply().catch(showProblem)}>
          Undo this correction
        </button>
      )}
    </div>
  );
}
