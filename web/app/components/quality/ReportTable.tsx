import type { JSX } from "preact";
import type { Report } from "../../../engine/report.ts";
import { Head } from "../controls.tsx";

/** The cells come from the report's text, so they are rounded exactly as scikit-learn rounds. */
function rowsOf(text: string): string[][] {
  const lines = text.split("\n").filter((line) => line !== "");
  return lines.map((line) => line.trim().split(/ {2,}/));
}

export function ReportTable({ report, caption }: { report: Report; caption: string }): JSX.Element {
  const [columns = [], ...rows] = rowsOf(report.text);
  return (
    <table class="report">
      <caption>{caption}</caption>
      <Head names={["", ...columns]} />
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {columns.map((column, at) => (
              <td key={column}>{cells[at - columns.length + cells.length]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
