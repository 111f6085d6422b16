// Shows a plan, and reports what the user says about it. It keeps no answers itself.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Purpose } from "../../../readers/inspect.ts";
import type { Answer, Answers, Entry, Plan } from "../../../readers/plan.ts";
import { missingClass } from "../../../readers/summary.ts";
import { AnswerAll } from "./AnswerAll.tsx";
import { Capped } from "./Capped.tsx";
import { EntryView } from "./EntryView.tsx";
import { Prompt } from "./Prompt.tsx";

const FIRST_ENTRIES = 10;

interface Props {
  plan: Plan;
  /** Those that the plan was made with. */
  answers: Answers;
  purpose: Purpose;
  /** Set where the messages are enough as they are, even if all are of one class. */
  isEnough?: boolean;
  /** No question takes the focus. */
  isQuiet?: boolean;
  /** Called once for each entry, when one click answers many. */
  onAnswer: (name: string, change: Answer) => void;
  /** A sheet, or a folder in an archive, can only be left out. */
  canRemove: (name: string) => boolean;
  onRemove: (name: string) => void;
}

export function PlanView({
  plan,
  answers,
  purpose,
  isEnough,
  isQuiet,
  onAnswer,
  canRemove,
  onRemove,
}: Props): JSX.Element {
  // An entry that has just been answered must not jump away from under the pointer.
  const answered = useRef(new Set<string>()).current;
  const isFirst = ({ name, question }: Entry): boolean => Boolean(question) || answered.has(name);
  const entries = plan.entries.toSorted((a, b) => Number(isFirst(b)) - Number(isFirst(a)));
  const next = entries.find(({ question }) => question);
  const missing = !next && !isEnough && purpose === "training" && missingClass(plan);

  return (
    <div class={`plan stack${isQuiet ? " quiet" : ""}`}>
      {missing && <Prompt text={missing} isNext={!isQuiet} />}
      <AnswerAll entries={entries} onAnswer={onAnswer} />
      <Capped items={entries} first={FIRST_ENTRIES + answered.size}>
        {(entry) => (
          <EntryView
            key={entry.name}
            entry={entry}
            purpose={purpose}
            isLeftOut={Boolean(answers.get(entry.name)?.isLeftOut)}
            isNext={entry === next && !isQuiet}
            onChange={(change) => {
              if (entry.question) answered.add(entry.name);
              onAnswer(entry.name, change);
            }}
            onRemove={canRemove(entry.name) ? () => onRemove(entry.name) : undefined}
          />
        )}
      </Capped>
      {plan.passedOver.length > 0 && (
        <div class="passed hint">
          Passed over:{" "}
          <Capped items={plan.passedOver} first={FIRST_ENTRIES}>
            {(name) => (
              <li key={name}>
                <bdi>{name}</bdi>
              </li>
            )}
          </Capped>
        </div>
      )}
    </div>
  );
}
