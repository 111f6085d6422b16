import type { JSX } from "preact";
import type { ModelInfo } from "../../../engine/model.ts";
import { useAnswer } from "../../state/use-answer.ts";
import { Bars } from "../Bars.tsx";
import { DownloadButton } from "../controls.tsx";
import { FindWord } from "./FindWord.tsx";

function Strongest({ info }: { info: ModelInfo }): JSX.Element {
  const strongest = useAnswer((lab, view) => lab.strongestWords(view, info.model), [info]);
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

/** `words` is a word model, if the filter has one. */
export function Words({ info, words }: { info: ModelInfo; words?: ModelInfo }): JSX.Element {
  return (
    <>
      <Strongest info={info} />
      <FindWord info={info} />
      {words && (
        <div>
          <DownloadButton
            name="word_probs.csv"
            contents={(lab, view) => lab.wordProbsCsv(view, words.model)}
          >
            Download word_probs
          </DownloadButton>
        </div>
      )}
    </>
  );
}
