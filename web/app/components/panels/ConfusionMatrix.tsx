import type { JSX } from "preact";
import type { Label } from "../../../engine/messages.ts";
import type { Confusion } from "../../../engine/report.ts";
import { count, LABEL_NAMES } from "../../format.ts";
import type { MatrixCell } from "../../worker/outcomes.ts";
import { Head } from "../controls.tsx";

const CLASSES = ["ham", "spam"] as const;
const CELLS: Record<Label, Record<Label, [keyof Confusion, string]>> = {
  ham: { ham: ["hamPassed", "good, let through"], spam: ["hamBlocked", "good, blocked"] },
  spam: { ham: ["spamMissed", "spam, missed"], spam: ["spamCaught", "spam, caught"] },
};

export const nameOfCell = ({ actual, predicted }: MatrixCell): string =>
  CELLS[actual][predicted][1];

export function ConfusionMatrix({
  confusion,
  open,
  onOpen,
}: {
  confusion: Confusion;
  open?: MatrixCell;
  /** Unset when there are no messages to list. */
  onOpen?: (cell?: MatrixCell) => void;
}): JSX.Element {
  const cell = (actual: Label, predicted: Label): JSX.Element => {
    const [key, name] = CELLS[actual][predicted];
    const isOpen = open?.actual === actual && open.predicted === predicted;
    const look = actual === predicted ? "cell" : "cell wrong";
    const contents = (
      <>
        <strong>{count(confusion[key])}</strong> {name}
      </>
    );
    return (
      <td key={predicted}>
        {onOpen ? (
          <button
            type="button"
            class={look}
            aria-pressed={isOpen}
            onClick={() => onOpen(isOpen ? undefined : { actual, predicted })}
          >
            {contents}
          </button>
        ) : (
          <div class={look}>{contents}</div>
        )}
      </td>
    );
  };
  return (
    <table class="matrix">
      <caption class="unseen">Confusion matrix</caption>
      <Head names={["", "Called ham", "Called spam"]} />
      <tbody>
        {CLASSES.map((actual) => (
          <tr key={actual}>
            <th scope="row">{LABEL_NAMES[actual]}</th>
            {CLASSES.map((predicted) => cell(actual, predicted))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
