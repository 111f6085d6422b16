import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Purpose } from "../../../readers/inspect.ts";
import { countsOf, type Entry } from "../../../readers/plan.ts";
import { describeReading, describeSkips, plural } from "../../../readers/summary.ts";
import { count } from "../../format.ts";
import { hasDoubtfulLabels } from "../../state/unlabelled.ts";
import { EntryForm } from "./EntryForm.tsx";
import type { EntryProps } from "./Groups.tsx";
import { Prompt } from "./Prompt.tsx";

interface Props extends EntryProps {
  purpose: Purpose;
  isLeftOut: boolean;
  /** Its question is the first. */
  isNext: boolean;
  onRemove?: () => void;
}

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

function briefly(entry: Entry, purpose: Purpose): string {
  if (entry.question) return "needs an answer";
  if (purpose === "classifying") return entry.format;
  const counts = Object.entries(countsOf([entry])).filter(([, number]) => number > 0);
  return (
    counts.map(([name, number]) => `${count(number)} ${name}`).join(", ") || plural(0, "message")
  );
}

/** One line, until it is opened or has a question. */
export function EntryView(props: Props): JSX.Element {
  const { entry, purpose, isLeftOut, onChange, onRemove } = props;
  const { question } = entry;
  const [isOpen, setIsOpen] = useState(Boolean(question));
  useLayoutEffect(() => {
    if (question) setIsOpen(true);
  }, [question?.text, props.isNext]);
  // Labels, and rows that lack one, do not matter to classifying.
  const isExplained = purpose === "training" || entry.groups.length === 0;
  // One group has a "Leave out" of its own.
  const hasOwnSwitch =
    purpose === "training" && !entry.table && !entry.unit && entry.groups.length === 1;
  const skips = isExplained && !isLeftOut ? describeSkips(entry) : [];

  return (
    <li class="entry">
      <button
        type="button"
        class="entry-line"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <strong>
          <bdi>{entry.name}</bdi>
        </strong>{" "}
        <span class="hint">{isLeftOut ? "left out" : briefly(entry, purpose)}</span>
      </button>
      {isOpen && (
        <fieldset class="stack" aria-label={entry.name}>
          {question && <Prompt text={sentence(question.text)} isNext={props.isNext} />}
          {hasDoubtfulLabels(entry) && (
            <div>
              <button type="button" onClick={() => onChange({ label: null })}>
                It has no labels
              </button>
            </div>
          )}
          {!isLeftOut && <EntryForm entry={entry} purpose={purpose} onChange={onChange} />}
          {!isLeftOut && (
            <ul class="plain hint">
              {!question && purpose === "training" && <li>{sentence(describeReading(entry))}</li>}
              {skips.map((skip) => (
                <li key={skip}>Skipped: {skip}</li>
              ))}
            </ul>
          )}
          <div class="row">
            {(isLeftOut || !hasOwnSwitch) && (
              <button type="button" onClick={() => onChange({ isLeftOut: !isLeftOut })}>
                {isLeftOut ? "Put it back" : "Leave it all out"}
              </button>
            )}
            {onRemove && (
              <button type="button" onClick={onRemove}>
                Remove
              </button>
            )}
          </div>
        </fieldset>
      )}
    </li>
  );
}
