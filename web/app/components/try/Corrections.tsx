import type { JSX } from "preact";
import { textOf } from "../../../engine/messages.ts";
import { plural } from "../../../readers/summary.ts";
import { messageKey } from "../../filter.ts";
import { undoCorrection } from "../../state/actions.ts";
import { shown } from "../../state/shown.ts";
import { Capped } from "../plan/Capped.tsx";

const FIRST = 5;
const LONGEST_TEXT = 300;
const LONGEST_NAME = 40;

export function Corrections(): JSX.Element | null {
  const listed = shown.value?.view.corrections.filter(({ label }) => label).reverse() ?? [];
  const unlisted = shown.value?.overview.unlisted ?? 0;
  if (listed.length === 0 && unlisted <= 0) return null;
  return (
    <div class="stack">
      <h3>Corrections</h3>
      {listed.length > 0 && (
        <Capped items={listed} first={FIRST} label="Corrections">
          {({ message, label }) => {
            const text = textOf(message).trim().slice(0, LONGEST_TEXT);
            return (
              <li key={messageKey(message)} class="correction">
                <span class={`tag ${label}`}>{label}</span>
                <span class="clip" dir="auto" title={text}>
                  {text}
                </span>
                <button
                  type="button"
                  aria-label={`Undo: ${text.slice(0, LONGEST_NAME)}`}
                  onClick={() => undoCorrection(message)}
                >
                  Undo
                </button>
              </li>
            );
          }}
        </Capped>
      )}
      {unlisted > 0 && (
        <p class="hint">
          {plural(unlisted, "correction")} came inside the model file, which holds no text. To undo
          one, type its message above.
        </p>
      )}
    </div>
  );
}
