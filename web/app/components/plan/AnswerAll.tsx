import type { JSX } from "preact";
import type { Answer, Entry, Meaning } from "../../../readers/plan.ts";
import { count } from "../../format.ts";
import { Choice, MEANINGS, UNITS } from "./Choice.tsx";

const openGroups = ({ groups }: Entry): Entry["groups"] => groups.filter(({ meaning }) => !meaning);

/** One answer for every open question of a kind. What is already settled stays as it is. */
export function AnswerAll(props: {
  entries: Entry[];
  onAnswer: (name: string, change: Answer) => void;
}): JSX.Element {
  const askedAbout = (...kinds: string[]): Entry[] =>
    props.entries.filter(({ question }) => question && kinds.includes(question.about));
  const [meanings, units, columns] = [
    askedAbout("meaning"),
    askedAbout("unit"),
    askedAbout("text", "label"),
  ];
  const groups = meanings.flatMap(openGroups).length;
  const answer = (entries: Entry[], changeOf: (entry: Entry) => Answer): void => {
    for (const entry of entries) props.onAnswer(entry.name, changeOf(entry));
  };
  const mean = (meaning: Meaning): void =>
    answer(meanings, (entry) => ({
      meanings: new Map(openGroups(entry).map(({ value }) => [value, meaning])),
    }));
  return (
    <>
      {(groups > 2 || meanings.length > 1) && (
        <div class="group all">
          <strong>All {count(groups)} that have no answer yet</strong>
          <Choice label="All unanswered" options={MEANINGS} onChoose={mean} />
        </div>
      )}
      {units.length > 1 && (
        <div class="group all">
          <strong>In all {count(units.length)} unclear texts, one message is</strong>
          <Choice
            label="All unclear texts"
            options={UNITS}
            onChoose={(unit) => answer(units, () => ({ unit }))}
          />
        </div>
      )}
      {columns.length > 1 && (
        <div class="group all">
          <strong>All {count(columns.length)} tables with unclear columns</strong>
          <button type="button" onClick={() => answer(columns, () => ({ isLeftOut: true }))}>
            Leave them out
          </button>
        </div>
      )}
    </>
  );
}
