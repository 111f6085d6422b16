import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import { plural } from "../../../readers/summary.ts";
import { useAnswer } from "../../state/use-answer.ts";
import { Bars } from "../Bars.tsx";
import { DownloadButton, Search } from "../controls.tsx";
import { WordRows } from "./WordRows.tsx";

function Strongest({ info }: { info: ModelInfo }): JSX.Element {
  const strongest = useAnswer((lab) => lab.strongestWords(info.model), [info]);
  if (!strongest) return <p class="hint">Looking…</p>;
  const all = [...strongest.spam, ...strongest.ham];
  if (all.length === 0)
    return <p class="hint">This model lists no words. A tuned model's file holds only hashes.</p>;
  const longest = Math.max(...all.map(({ logOdds }) => Math.abs(logOdds)));
  return (
    <div class="pair">
      {(["spam", "ham"] as const).map((label) => (
        <Bars
          key={label}
          label={`Strongest ${label} words of ${info.model}`}
          longest={longest}
          bars={strongest[label].map(({ word, logOdds }) => ({ name: word, value: logOdds }))}
        />
      ))}
    </div>
  );
}

export function Words({ info }: { info: ModelInfo }): JSX.Element {
  const [search, setSearch] = useState("");
  const found = useAnswer((lab) => lab.searchWords(search), [info, search]);
  return (
    <>
      <Strongest info={info} />
      {found && (
        <>
          <div class="row spread">
            <Search label="Find a word" value={search} onInput={setSearch} />
            <DownloadButton name="word_probs.csv" contents={(lab) => lab.wordProbsCsv()}>
              Download word_probs
            </DownloadButton>
          </div>
          {found.total > 0 && <WordRows label="Word counts and probabilities" rows={found.rows} />}
          <p class="hint">
            {found.total === 0
              ? "No training message has that word."
              : `${plural(found.total, "word")}, the commonest first.`}
            {found.rows.some((row) => !row.ifSpam) &&
              " A dash marks a word that only tuned can read, which is not in word_probs."}
          </p>
        </>
      )}
    </>
  );
}
