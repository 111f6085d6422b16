import type { JSX } from "preact";
import type { TableLayout } from "../../../readers/plan.ts";
import { count } from "../../format.ts";
import { Scroller } from "../Scroller.tsx";

const FIRST_COLUMNS = 30;

/** The first rows. Of a wide table, it has the first columns and those in use. */
export function Preview({ name, table }: { name: string; table: TableLayout }): JSX.Element {
  const useOf = (column: number): string =>
    [table.text.includes(column) && "text", table.label === column && "labels"]
      .filter(Boolean)
      .join(" and ");
  const columns = [...table.columns.keys()].filter((at) => at < FIRST_COLUMNS || useOf(at));
  return (
    <>
      <Scroller label={`First rows of ${name}`}>
        <table class="preview">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <bdi>{table.columns[column]}</bdi>{" "}
                  {useOf(column) && <span class="use">{useOf(column)}</span>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.top.slice(table.start).map((row, at) => (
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
      {columns.length < table.columns.length && (
        <p class="hint">
          This shows {count(columns.length)} of {count(table.columns.length)} columns. Any of them
          can be chosen.
        </p>
      )}
    </>
  );
}
