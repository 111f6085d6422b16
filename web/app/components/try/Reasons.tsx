import type { JSX } from "preact";
import { sideOf, signed } from "../../format.ts";
import type { Judgement } from "../../worker/judgement.ts";
import { Bars } from "../Bars.tsx";
import { Scroller } from "../Scroller.tsx";

/** Fainter evidence than this share of the strongest is left plain. */
const FAINTEST = 0.08;

function ColouredText({
  judgement: { text, pieces, isCut },
}: {
  judgement: Judgement;
}): JSX.Element {
  const strongest = Math.max(0.5, ...pieces.map(({ share }) => Math.abs(share)));
  const marked = pieces.filter(({ share }) => Math.abs(share) > FAINTEST * strongest);
  return (
    <p class="coloured" dir="auto">
      {marked.flatMap(({ text: piece, start, share }, at) => [
        text.slice(marked[at - 1]?.end ?? 0, start),
        <mark
          key={start}
          class={sideOf(share)}
          title={signed(share)}
          style={{ "--strength": `${(55 * Math.abs(share)) / strongest}%` }}
        >
          {piece}
        </mark>,
      ])}
      {text.slice(marked.at(-1)?.end ?? 0)}
      {isCut && "…"}
    </p>
  );
}

export function Reasons({
  judgement,
  label = "Reasons",
}: {
  judgement: Judgement;
  label?: string;
}): JSX.Element {
  const { clues, base, logOdds, message } = judgement;
  return (
    <div class="stack reasons">
      <Scroller label={label}>
        <ColouredText judgement={judgement} />
      </Scroller>
      <p class="hint">
        <mark class="spam">Points to spam</mark> <mark class="ham">Points to ham</mark>
        {typeof message !== "string" && " Read as an e-mail, with its headers."}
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
