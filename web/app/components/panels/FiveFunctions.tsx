import type { JSX } from "preact";
import { textOf } from "../../../engine/messages.ts";
import type { ModelInfo } from "../../../engine/model.ts";
import { plural } from "../../../readers/summary.ts";
import type { Settings } from "../../filter.ts";
import { chance, count } from "../../format.ts";
import { MESSAGES_FILE, plainTableOf, pythonScript } from "../../python-script.ts";
import { message } from "../../state/actions.ts";
import type { Reading } from "../../state/revisions.ts";
import type { Question, Shown } from "../../state/shown.ts";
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

function Script({
  reading,
  settings,
  info,
}: {
  reading: Reading;
  settings: Settings;
  info: ModelInfo;
}): JSX.Element {
  const table = plainTableOf(reading);
  const script = pythonScript(table, settings, info);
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
            contents={(lab, view) => lab.messagesJson(view)}
          >{`Download ${MESSAGES_FILE}`}</DownloadButton>
        )}
      </div>
    </>
  );
}

/** `words` is the word model whose counts are followed. */
export function FiveFunctions({
  words,
  shown: { overview, reading },
}: {
  words: ModelInfo;
  shown: Shown;
}): JSX.Element {
  const typed = message.value;
  const follow: Question<{ steps: Walkthrough; verdicts: string[] }> = async (lab, view) => ({
    steps: await lab.walkThrough(view, words.model, typed),
    verdicts: await Promise.all(
      overview.models.map(async ({ model }) => {
        const { verdict, probability, unfamiliar } = await lab.judge(view, model, typed);
        const why = unfamiliar ? "unlike the training messages" : `${chance(probability)} spam`;
        return `${model} says ${verdict} (${why})`;
      }),
    ),
  });
  const followed = useAnswer(textOf(typed).trim() ? follow : undefined, [typed, words]);
  return (
    <>
      {followed ? (
        <>
          <Steps steps={followed.steps} />
          <p class="hint">Of the same message, {followed.verdicts.join("; ")}.</p>
        </>
      ) : (
        <p class="hint">Type a message above, and its numbers appear here.</p>
      )}
      {reading && overview.training && (
        <Script reading={reading} settings={overview.training.settings} info={words} />
      )}
    </>
  );
}
