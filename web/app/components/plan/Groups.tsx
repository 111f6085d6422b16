import type { JSX } from "preact";
import { type Answer, type Entry, type Group, WHOLE } from "../../../readers/plan.ts";
import { plural } from "../../../readers/summary.ts";
import { Capped } from "./Capped.tsx";
import { Choice, MEANINGS } from "./Choice.tsx";

export interface EntryProps {
  entry: Entry;
  onChange: (change: Answer) => void;
}

/** What each label value or Gmail label means, or the entry as a whole. */
export function Groups({ entry: { groups, table }, onChange }: EntryProps): JSX.Element {
  const noun = table ? "row" : "message";
  const nameOf = ({ value, spellings }: Group): string => {
    if (value !== WHOLE) return spellings?.[0] ?? value;
    return groups.length > 1 ? "All the others" : "All of it";
  };
  return (
    <Capped items={groups} first={20}>
      {(group) => (
        <li class="group" key={group.value}>
          <div>
            <strong>
              <bdi>{nameOf(group)}</bdi>
            </strong>{" "}
            <span class="hint">{plural(group.count, noun)}</span>
            <p class="hint clip">
              “<bdi>{group.example}</bdi>”
            </p>
          </div>
          <Choice
            label={`Meaning of ${nameOf(group)}`}
            options={MEANINGS}
            chosen={group.meaning}
            onChoose={(meaning) => onChange({ meanings: new Map([[group.value, meaning]]) })}
          />
        </li>
      )}
    </Capped>
  );
}
