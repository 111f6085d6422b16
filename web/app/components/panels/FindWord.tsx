import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo, ModelName } from "../../../engine/index.ts";
import { plural } from "../../../readers/summary.ts";
import { count, signed } from "../../format.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { FoundWords } from "../../worker/words.ts";
import { Head, Search } from "../controls.tsx";
import { Scroller } from "../Scroller.tsx";

const MOST_NAMED = 8;
const quoted = (words: string[]): string =>
  [...new Set(words)]
    .slice(0, MOST_NAMED)
    .map((word) => `“${word}”`)
    .join(", ");

function noteOn({ own, others, total }: FoundWords, model: ModelName, search: string): string {
  const words = own.map(({ word }) => word);
  const unseen = own.filter(({ spam, ham }) => spam + ham === 0).map(({ word }) => word);
  const unread = model !== "tuned" && search.toLowerCase().match(/[^a-z0-9'\s]/gu);
  const sentences = [
    unread &&
      `${model} cannot read ${quoted(unread)}: it reads only a to z, digits and apostrophes.`,
    !unread && search && own.length === 0 && `${model} finds no word in that.`,
    own.length > 0 && words[0] !== search && `${model} reads that as ${quoted(words)}.`,
    unseen.length > 0 &&
      `No training message has ${own.length === 1 ? "that word" : quoted(unseen)}.`,
    others.length > 0 && `${plural(total, search ? "longer word" : "word")}, the commonest first.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function FindWord({ info: { model } }: { info: ModelInfo }): JSX.Element {
  const [search, setSearch] = useState("");
  const found = useAnswer(
    async (lab, view) => {
      const words = await lab.findWords(view, model, search);
      return { rows: [...words.own, ...words.others], note: noteOn(words, model, search.trim()) };
    },
    [model, search],
  );
  return (
    <>
      <Search label="Find a word" value={search} onInput={setSearch} />
      <p class="hint found" aria-live="polite">
        {found?.note}
      </p>
      {found && found.rows.length > 0 && (
        <Scroller label="Word counts and weights">
          <table>
            <Head names={["Word", "In spam", "In ham", "Weight"]} />
            <tbody>
              {found.rows.map(({ word, spam, ham, logOdds }, at) => (
                <tr key={at}>
                  <th scope="row">
                    <bdi>{word}</bdi>
                  </th>
                  <td>{count(spam)}</td>
                  <td>{count(ham)}</td>
                  <td>{signed(logOdds)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </>
  );
}
