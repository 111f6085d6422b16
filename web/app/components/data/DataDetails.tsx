import type { JSX } from "preact";
import { describeTable, plural } from "../../../readers/summary.ts";
import { count } from "../../format.ts";
import type { Data } from "../../state/session.ts";
import { Scroller } from "../controls.tsx";
import { TableForm } from "./TableForm.tsx";

export function DataDetails({ data }: { data: Data }): JSX.Element {
  const { tables, mails, ignored, skips, counts } = data.summary;
  const [first] = tables;
  return (
    <>
      <ul class="plain hint">
        {tables.map((table) => (
          <li key={table.name}>{describeTable(table)}</li>
        ))}
        {mails > 0 && <li>{plural(mails, "message")} from mailboxes and single files.</li>}
        {ignored.length > 0 && <li>Passed over: {ignored.join(", ")}.</li>}
      </ul>
      {first && first.columns.length > 0 && <TableForm view={first} input={data} />}
      {skips.length > 0 && (
        <>
          <h3>
            {count(counts.skipped)} skipped
            {counts.skipped > skips.length &&
              `, of which these are the first ${count(skips.length)}`}
          </h3>
          <Scroller label="Skipped">
            <ul class="plain hint">
              {skips.map(({ where, reason }) => (
                <li key={where}>
                  <bdi>{where}</bdi>: {reason}
                </li>
              ))}
            </ul>
          </Scroller>
        </>
      )}
    </>
  );
}
