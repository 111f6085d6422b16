// Shows what was understood of a table, and lets the user say otherwise.

import type { JSX } from "preact";
import type { ReadOptions, TableView } from "../../../readers/reading.ts";
import { plural } from "../../../readers/summary.ts";
import { openData } from "../../state/actions.ts";
import type { Input } from "../../state/session.ts";
import { Scroller } from "../controls.tsx";

const ENCODINGS =
  "utf-8 utf-16le utf-16be windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874 iso-8859-2 koi8-r macintosh shift_jis euc-jp euc-kr gb18030 big5".split(
    " ",
  );

interface Props {
  view: TableView;
  reread: (change: ReadOptions) => void;
}

/** Names suit several files at once, but only a number can tell two equal names apart. */
function nameOf({ columns }: TableView, column: number): string {
  const name = columns[column] as string;
  return columns.indexOf(name) === column ? name : `column ${column + 1}`;
}

function Preview({ view, reread }: Props): JSX.Element {
  const toggle = (column: number): void => {
    const text = view.text.includes(column)
      ? view.text.filter((other) => other !== column)
      : [...view.text, column];
    if (text.length > 0)
      reread({ text: text.sort((a, b) => a - b).map((each) => nameOf(view, each)) });
  };
  const columns = [...view.columns.keys()];
  return (
    <Scroller label={`First rows of ${view.name}`}>
      <table class="preview">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                <bdi>{view.columns[column]}</bdi>
                <label class="check">
                  <input
                    type="checkbox"
                    aria-label={`Use ${view.columns[column]} as text`}
                    checked={view.text.includes(column)}
                    disabled={view.text.join() === String(column)}
                    onChange={() => toggle(column)}
                  />
                  text
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.preview.map((row, at) => (
            <tr key={at}>
              {columns.map((column) => (
                <td key={column} dir="auto">
                  {row[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Meanings({ view, reread, isAsking }: Props & { isAsking?: boolean }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    reread({
      spam: new FormData(event.currentTarget as HTMLFormElement).getAll("spam") as string[],
    });
  };
  return (
    <form class="stack" onSubmit={submit} key={JSON.stringify(view.values)}>
      <fieldset>
        <legend>Tick the labels that mean spam. The others are ham.</legend>
        {view.values.map(({ value, count, example, label }) => (
          <label class="check" key={value}>
            <input type="checkbox" name="spam" value={value} defaultChecked={label === "spam"} />
            <span>
              <strong>
                <bdi>{value}</bdi>
              </strong>{" "}
              <span class="hint">
                {plural(count, "row")}, such as “<bdi>{example}</bdi>”
              </span>
            </span>
          </label>
        ))}
      </fieldset>
      <div>
        <button type="submit" class={isAsking ? "primary" : ""}>
          Train with these labels
        </button>
      </div>
    </form>
  );
}

export function TableForm({
  view,
  input,
  isAsking,
}: {
  view: TableView;
  input: Input;
  isAsking?: boolean;
}): JSX.Element {
  const reread = (change: ReadOptions): unknown =>
    openData(input.files, { ...input.reading, ...change });
  return (
    <>
      {view.values.length > 0 && <Meanings view={view} reread={reread} isAsking={isAsking} />}
      <Preview view={view} reread={reread} />
      <div class="row">
        <label class="field">
          Label column
          <select
            value={view.label ?? ""}
            onChange={(event) =>
              reread({ label: nameOf(view, Number(event.currentTarget.value)), spam: undefined })
            }
          >
            <option value="" disabled>
              Choose…
            </option>
            {view.columns.map((name, column) => (
              <option key={column} value={column}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {view.encoding && (
          <label class="field">
            Encoding
            <select
              value={view.encoding}
              onChange={(event) => reread({ encoding: event.currentTarget.value })}
            >
              {[...new Set([...ENCODINGS, view.encoding])].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        )}
      </div>
    </>
  );
}
