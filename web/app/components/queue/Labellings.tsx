import type { JSX } from "preact";
import { plural } from "../../../readers/summary.ts";
import { labellings, showQueue, unstoredLabellings } from "../../state/labellings.ts";
import { Discard } from "./Discard.tsx";

/** The queues that can be taken up again. */
export function Labellings(): JSX.Element | null {
  const all = labellings.value.toSorted((a, b) => a.startedAt - b.startedAt);
  if (all.length === 0) return null;
  return (
    <ul class="plain stack" aria-label="Queues">
      {all.map(({ id, name, kind, answers }) => (
        <li key={id} class="row">
          <button type="button" onClick={() => showQueue(id)}>
            Go on {kind === "review" ? "reviewing" : "labelling"} <bdi>{name}</bdi>
          </button>
          <span class="hint">
            {plural(answers.length, "answer")}
            {unstoredLabellings.value.has(id) ? ", not stored" : ", stored with the messages"}
          </span>
          <Discard id={id} />
        </li>
      ))}
    </ul>
  );
}
