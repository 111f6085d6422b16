import type { JSX } from "preact";
import { signed } from "../../format.ts";
import type { Judgement } from "../../worker/judgement.ts";
import { Bars } from "../Bars.tsx";
import { Scroller } from "../Scroller.tsx";
import { ColouredText } from "./ColouredText.tsx";

export function Reasons({
  judgement,
  label = "Reasons",
}: {
  judgement: Judgement;
  label?: string;
}): JSX.Element {
  const { clues, base, logOdds, message, excerpt, passage, unfamiliar } = judgement;
  if (unfamiliar) {
    return (
      <p class="hint">
        The model knows too few of these words to give reasons. Train it on messages like this one,
        in the same language.
      </p>
    );
  }
  return (
    <div class="stack reasons">
      {passage && (
        <p>
          <strong>This passage decided</strong> ({signed(passage.share)}), as the most like spam.
          {passage.part === "alternatives" &&
            " It is from another part of the e-mail, or its hidden text."}
        </p>
      )}
      <Scroller label={label}>
        <ColouredText excerpt={excerpt} isPassage={Boolean(passage)} />
      </Scroller>
      <p class="hint">
        <mark class="spam">Points to spam</mark> <mark class="ham">Points to ham</mark>
        {typeof message !== "string" && message.headers && " Read as an e-mail, with its headers."}
      </p>
      {clues.length > 0 ? (
        <Bars
          label="Strongest clues"
          bars={clues.map(({ text, share }) => ({ name: text, value: share }))}
        />
      ) : (
        <p class="hint">The model knows nothing in this message.</p>
      )}
      <p class="hint">
        From a start of {signed(base)}, all the clues bring the score to {signed(logOdds)}. Above 0,
        spam is the likelier.
      </p>
    </div>
  );
}
