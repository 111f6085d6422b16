import type { JSX } from "preact";
import { count, significant } from "../../format.ts";
import type { WordRow } from "../../worker/word-table.ts";
import { Head } from "../controls.tsx";
import { Scroller } from "../Scroller.tsx";

export function WordRows({ label, rows }: { label: string; rows: WordRow[] }): JSX.Element {
  return (
    <Scroller label={label}>
      <table>
        <Head names={["Word", "In spam", "In ham", "P(word | spam)", "P(word | ham)"]} />
        <tbody>
          {rows.map(({ word, spam, ham, ifSpam, ifHam }) => (
            <tr key={word}>
              <th scope="row">
                <bdi>{word}</bdi>
              </th>
              <td>{count(spam)}</td>
              <td>{count(ham)}</td>
              <td>{significant(ifSpam)}</td>
              <td>{significant(ifHam)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
