import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import type { Confusion } from "../../../engine/report.ts";
import { plural } from "../../../readers/summary.ts";
import { chance, count } from "../../format.ts";
import { tryMessage } from "../../state/actions.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { MatrixCell } from "../../worker/outcomes.ts";
import { Search } from "../controls.tsx";
import { Reasons } from "../try/Reasons.tsx";
import { ConfusionMatrix, nameOfCell } from "./ConfusionMatrix.tsx";

/** Only a page is ever drawn, so the list is as quick with a million messages as with ten. */
const PAGE = 8;

function MessageReasons({ info, row }: { info: ModelInfo; row: number }): JSX.Element | null {
  const judgement = useAnswer(
    async (lab, view) => lab.judge(view, info.model, await lab.messageAt(view, row)),
    [info, row],
  );
  const edit = (): unknown =>
    tryMessage((lab, view) => lab.messageAt(view, row)).then(() =>
      document.querySelector("textarea")?.focus(),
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

function MessageList({ info, cell }: { info: ModelInfo; cell: MatrixCell }): JSX.Element {
  const [search, setSearch] = useState("");
  const [from, setFrom] = useState(0);
  const [opened, setOpened] = useState<number | undefined>(undefined);
  const page = useAnswer(
    (lab, view) => lab.messagesIn(view, info.model, cell, search, [from, from + PAGE]),
    [info, search, from],
  );
  const total = page?.total ?? 0;
  // A new threshold can leave fewer messages than the page starts at.
  if (page && from > 0 && from >= total) setFrom(0);
  // A button that became disabled would drop the focus.
  const turn = (name: string, to: number): JSX.Element => {
    const isPast = to < 0 || to >= total;
    return (
      <button type="button" aria-disabled={isPast} onClick={() => isPast || setFrom(to)}>
        {name}
      </button>
    );
  };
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
              class="listed"
              aria-expanded={row === opened}
              onClick={() => setOpened(row === opened ? undefined : row)}
            >
              <span class="excerpt" dir="auto">
                {start}
              </span>
              <span class="hint">{chance(probability)} spam</span>
            </button>
            {row === opened && <MessageReasons info={info} row={row} />}
          </li>
        ))}
      </ul>
      {total > PAGE && (
        <div class="row pages">
          {turn("Previous", from - PAGE)}
          {turn("Next", from + PAGE)}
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
  hasMessages,
}: {
  info: ModelInfo;
  confusion: Confusion;
  hasMessages: boolean;
}): JSX.Element {
  const [cell, setCell] = useState<MatrixCell | undefined>(undefined);
  return (
    <div class="stack ruled">
      <h3>Look at its mistakes</h3>
      <ConfusionMatrix
        confusion={confusion}
        open={cell}
        onOpen={hasMessages ? setCell : undefined}
      />
      {hasMessages && cell ? (
        <MessageList key={nameOfCell(cell)} info={info} cell={cell} />
      ) : (
        <p class="hint">
          {hasMessages
            ? "Choose a cell to list its messages, and a message to see its reasons."
            : "The messages are not stored. Add their files again to read them here."}
        </p>
      )}
    </div>
  );
}
