import type { JSX } from "preact";
import { textOf } from "../../../engine/messages.ts";
import type { ModelInfo } from "../../../engine/model.ts";
import { plural } from "../../../readers/summary.ts";
import { count } from "../../format.ts";
import { MESSAGES_FILE, plainTableOf, pythonScript } from "../../python-script.ts";
import { type Data, message, overview } from "../../state/session.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { Walkthrough } from "../../worker/word-table.ts";
import { Code, CopyButton, DownloadButton } from "../controls.tsx";
import { WordRows } from "./WordRows.tsx";

function Steps({ steps }: { steps: Walkthrough }): JSX.Element {
  const { rows, wordCount, spams, hams, k, probability, verdict } = steps;
  const [logSpam, logHam] = steps.logSums.map((sum) => sum.toFixed(4).replace("-", "−"));
  return (
    <ol class="steps">
      <li>
        <code>tokenize</code> finds {plural(wordCount, "distinct word")}
        {wordCount > rows.length && `, of which these are the first ${rows.length}`}.
        <p class="row">
          {rows.map(({ word }) => (
            <code key={word} class="token">
              {word}
            </code>
          ))}
        </p>
      </li>
      <li>
        <code>count_words</code> counted, for each word, how many of the S = {count(spams)} spam and
        H = {count(hams)} ham messages have it.
      </li>
      <li>
        <code>word_probabilities</code> turns a count into (count + k) / (S + 2k) or (count + k) /
        (H + 2k), with k = {k}. An unseen word has a count of 0.
        {rows.length > 0 && <WordRows label="The message's words" rows={rows} />}
      </li>
      <li>
        <code>spam_probability</code> adds up the logs of each column, then takes p_spam / (p_spam +
        p_ham).
        <p class="sums">
          log p_spam = {logSpam}
          <br />
          log p_ham = {logHam}
          <br />1 / (1 + exp(log p_ham − log p_spam)) ={" "}
          <strong>{probability.toPrecision(8)}</strong>
        </p>
      </li>
      <li>
        <code>naiveBayes_classify</code> says <strong>{verdict}</strong>, as that is{" "}
        {verdict === "ham" && "not "}above 0.5.
      </li>
    </ol>
  );
}

function Script({ data, info }: { data: Data; info: ModelInfo }): JSX.Element {
  const script = pythonScript(data, info);
  const table = plainTableOf(data);
  return (
    <>
      <h3>Check it with scikit-learn</h3>
      <p class="hint">
        This prints the report of {info.model}, with your settings. Run it in the folder that holds{" "}
        <bdi>{table?.name ?? MESSAGES_FILE}</bdi>
        {table ? "." : ", which has your messages as they were read here."}
      </p>
      <Code label="Python script" text={script} />
      <div class="row">
        <CopyButton text={script}>Copy the script</CopyButton>
        <DownloadButton name="check.py" contents={async () => new Blob([script])}>
          Download check.py
        </DownloadButton>
        {!table && (
          <DownloadButton
            name={MESSAGES_FILE}
            contents={(lab) => lab.messagesJson()}
          >{`Download ${MESSAGES_FILE}`}</DownloadButton>
        )}
      </div>
    </>
  );
}

export function FiveFunctions({ info, data }: { info: ModelInfo; data?: Data }): JSX.Element {
  const typed = message.value;
  const wordModel =
    info.model === "tuned" ? overview.value?.models.find(({ model }) => model !== "tuned") : info;
  const steps = useAnswer(textOf(typed).trim() ? (lab) => lab.walkThrough(typed) : undefined, [
    typed,
    info,
  ]);
  if (!wordModel)
    return (
      <p class="hint">The five functions need word counts, and a tuned model's file has none.</p>
    );
  return (
    <>
      {steps ? (
        <Steps steps={steps} />
      ) : (
        <p class="hint">Type a message above, and its numbers appear here.</p>
      )}
      {data && <Script data={data} info={wordModel} />}
    </>
  );
}
