import type { JSX } from "preact";
import type { Training } from "../../filter.ts";
import { READY_MADE_NOTE } from "../../format.ts";
import { changeSettings } from "../../state/training.ts";

/** The more messages there are, the less a base adds. */
const FEW_TO_TRAIN_ON = 300;

export function SuggestBase({ counts, settings }: Training): JSX.Element | null {
  if (settings.onReadyMade || counts.spam + counts.ham > FEW_TO_TRAIN_ON) return null;
  return (
    <div>
      <button type="button" onClick={() => changeSettings({ onReadyMade: true })}>
        Build on the ready-made filter
      </button>
      <p class="hint below">
        These are few messages to learn from. If they are in English, they may do better on top of
        that filter ({READY_MADE_NOTE}).
      </p>
    </div>
  );
}
