import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import type { Confusion } from "../../../engine/report.ts";
import { plural } from "../../../readers/summary.ts";
import { chance, count } from "../../format.ts";
import { tryMessage } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { openCell } from "../../state/session.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { Cell } from "../../worker/outcomes.ts";
import { Search } from "../controls.tsx";
import { Reasons } from "../try/Reasons.tsx";
import { ConfusionMatrix, nameOfCell } from "./ConfusionMatrix.tsx";

/** Only a page is ever drawn, so the list is as quick with a million messages as with ten. */
const PAGE = 8;

function MessageReasons({ info, row }: { info: ModelInfo; row: number }): JSX.Element | null {
  const judgement = useAnswer(
    async (lab) => lab.judge(info.model, await lab.messageAt(row)),
    [info, row],
  );
  const edit = (): unknown =>
    tryMessage((lab) => lab.messageAt(row)).then(
      () => document.querySelector("textarea")?.focus(),
      showProblem,
    );
  if (!judgement) return null;
  return (
    <div class="stack opened">
      <Reasons judgement={judgement} label="Reasons for the listed message" />
      <div>
        <button type="button" onClick={edit}>
          Edit it or correct it
        </button>
      </div>
    </div>
  );
}

function MessageList({ info, cell }: { info: ModelInfo; cell: Cell }): JSX.Element {
  const [search, setSearch] = useState("");
  const [from, setFrom] = useState(0);
  const [opened, setOpened] = useState<number | undefined>(undefined);
  const page = useAnswer(
    (lab) => lab.messagesIn(info.model, cell, search, [from, from + PAGE]),
    [info, search, from],
  );
  const total = page?.total ?? 0;
  // A new threshold can leave fewer messages than the page starts at.
  if (page && from > 0 && from >= total) setFrom(0);
  return (
    <div class="stack">
      <div class="row spread">
        <h3>{page ? `${plural(total, "message")}: ${nameOfCell(cell)}` : "Looking…"}</h3>
        <Search
          label="Search these"
          value={search}
          onInput={(value) => {
            setSearch(value);
            setFrom(0);
          }}
        />
      </div>
      {page && total === 0 && (
        <p class="hint">{search ? "None of them has that text." : "There are none."}</p>
      )}
      <ul class="plain" aria-label="Messages in this cell">
        {page?.messages.map(({ row, start, probability }) => (
          <li key={row}>
            <button
              type="button"
              class="line"
              aria-expanded={row === opened}
              onClick={() => setOpened(row === opened ? undefined : row)}
            >
              <span class="clip" dir="auto">
                {start}
              </span>
              <span class="hint">{chance(probability)}</span>
            </button>
            {row === opened && <MessageReasons info={info} row={row} />}
          </li>
        ))}
      </ul>
      {total > PAGE && (
        <div class="row">
          <button type="button" disabled={from === 0} onClick={() => setFrom(from - PAGE)}>
            Previous
          </button>
          <button
            type="button"
            disabled={from + PAGE >= total}
            onClick={() => setFrom(from + PAGE)}
          >
            Next
          </button>
          <span class="hint">
            {count(from + 1)} to {count(Math.min(total, from + PAGE))}, the most confident first
          </span>
        </div>
      )}
    </div>
  );
}

export function Mistakes({
  info,
  confusion,
}: {
  info: ModelInfo;
  confusion: Confusion;
}): JSX.Element {
  const cell = openCell.value;
  return (
    <section class="card">
      <h2>Look at its mistakes</h2>
      <div class="mistakes">
        <ConfusionMatrix confusion={confusion} />
        {cell ? (
          <MessageList key={nameOfCell(cell)} info={info} cell={cell} />
        ) : (
          <p class="hint">
            Choose a cell to list its messages with their chance of spam, and a message to see its
            reasons.
          </p>
        )}
      </div>
    </section>
  );
}
