import type { JSX, TargetedClipboardEvent } from "preact";
import { textOf } from "../../../engine/messages.ts";
import { plural } from "../../../readers/summary.ts";
import { message, tryFiles } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { useFileDrop } from "../use-file-drop.ts";

/** A browser takes seconds to lay out a box of 1 MB, and does it again at every key. */
const LONGEST_EDITED = 100_000;
const START = 1000;

export function MessageBox(): JSX.Element {
  const text = textOf(message.value);
  const isTooLong = text.length > LONGEST_EDITED;
  const { isOver, handlers } = useFileDrop((files) => files.then(tryFiles, showProblem));

  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    // A box would make the same line breaks, and a correction is for the exact text.
    const pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
    if (!pasted) return;
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const next = isTooLong
      ? pasted
      : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (!isTooLong && next.length <= LONGEST_EDITED) return;
    event.preventDefault();
    message.value = next;
  }

  function clear(): void {
    message.value = "";
    document.getElementById("message")?.focus();
  }

  return (
    <>
      <textarea
        id="message"
        aria-label="Message"
        class={isOver ? "dropping" : ""}
        dir="auto"
        rows={3}
        placeholder="Type a message, or paste or drop a raw e-mail"
        // Some browsers' spell checkers send the text to a server.
        spellcheck={false}
        value={isTooLong ? `${text.slice(0, START)}…` : text}
        readOnly={isTooLong}
        onPaste={paste}
        onInput={(event) => {
          message.value = event.currentTarget.value;
        }}
        {...handlers}
      />
      {isTooLong && (
        <p class="row hint">
          This message of {plural(text.length, "character")} is too long to edit here.
          <button type="button" onClick={clear}>
            Clear it
          </button>
        </p>
      )}
    </>
  );
}
