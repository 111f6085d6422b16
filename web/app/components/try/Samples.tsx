import type { JSX } from "preact";
import { tryMessage } from "../../state/actions.ts";
import { shown } from "../../state/shown.ts";
import { useAnswer } from "../../state/use-answer.ts";

export function Samples(): JSX.Element | null {
  const samples = useAnswer(shown.value?.reading && ((lab, view) => lab.samples(view)), []);
  if (!samples?.length) return null;
  return (
    <div class="samples">
      <h3>Or try one that it was not trained on</h3>
      {samples.map(({ row, label, start }) => (
        <button
          key={row}
          type="button"
          class="line"
          onClick={() => tryMessage((lab, view) => lab.messageAt(view, row))}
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
