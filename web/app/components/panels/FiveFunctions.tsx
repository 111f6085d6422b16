import type { JSX } from "preact";
import { textOf } from "../../../engine/messages.ts";
import type { ModelInfo } from "../../../engine/model.ts";
import { plural } from "../../../readers/summary.ts";
import type { Settings } from "../../filter.ts";
import { chance, count, thresholdText } from "../../format.ts";
import { MESSAGES_FILE, plainTableOf, pythonScript } from "../../python-script.ts";
import { message } from "../../state/actions.ts";
import type { Reading } from "../../state/revisions.ts";
import type { Question, Shown } from "../../state/shown.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { Walkthrough } from "../../worker/word-table.ts";
import { LazyCompare } from "../comparison/LazyCompare.tsx";
import { Code, CopyButton, DownloadButton } from "../controls.tsx";
import { WordRows } from "./WordRows.tsx";

function Decision({
  steps: { info, verdict, probability, marked },
}: {
  steps: Walkthrough;
}): JSX.Element {
  const said = <strong>{verdict}</strong>;
  const { model, threshold, unsure } = info;
  if (marked)
    return (
      <>
        {model} says {said}, whatever that number is, as you corrected this message.
      </>
    );
  if (verdict === "unsure")
    return (
      <>
        {model} is {said}, as that is between {unsure.map(thresholdText).join(" and ")}.
      </>
    );
  const side = probability > threshold ? "above" : "not above";
  if (threshold !== 0.5)
    return (
      <>
        {model} says {said}, as that is {side} its threshold of {thresholdText(threshold)}.
      </>
    );
  return (
    <>
      <code>naiveBayes_classify</code> says {said}, as that is {side} 0.5.
    </>
  );
}

function Steps({ steps }: { steps: Walkthrough }): JSX.Element {
  const { info, words, wordCount, skippedCount, probability } = steps;
  const [logSpam, logHam] = [steps.logPSpam, steps.logPHam].map((sum) =>
    sum.toFixed(4).replace("-", "−"),
  );
  const counted = words.filter(({ isCounted }) => isCounted);
  return (
    <ol class="steps" aria-label={`The steps of ${info.model}`}>
      <li>
        <code>tokenize</code> finds {plural(wordCount, "distinct word")}
        {wordCount > words.length && `, of which these are the first ${words.length}`}.
        <p class="row">
          {words.map(({ word, isCounted }) => (
            <code key={word} class="token">
              {isCounted ? word : <s>{word}</s>}
            </code>
          ))}
        </p>
      </li>
      <li>
        <code>count_words</code> counted, for each word, how many of the S = {count(info.spam)} spam
        and H = {count(info.ham)} ham messages have it.
      </li>
      <li>
        <code>word_probabilities</code> turns a count into (count + k) / (S + 2k) or (count + k) /
        (H + 2k), with k = {info.k}.{" "}
        {skippedCount > 0
          ? `This model skips the ${plural(skippedCount, "unseen word")}, struck out above.`
          : counted.some(({ spam, ham }) => spam + ham === 0) && "An unseen word has a count of 0."}
        {counted.length > 0 && <WordRows label="The message's words" rows={counted} />}
      </li>
      <li>
        <code>spam_probability</code> adds up the logs of each column
        {info.model === "bernoulli" &&
          ". To those, bernoulli adds log(1 − p) for every known word that is absent from the message"}
        . Then it takes p_spam / (p_spam + p_ham).
        <p class="sums">
          log p_spam = {logSpam}
          <br />
          log p_ham = {logHam}
          <br />1 / (1 + exp(log p_ham − log p_spam)) ={" "}
          <strong>{probability.toPrecision(8)}</strong>
        </p>
      </li>
      <li>
        <Decision steps={steps} />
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
      <h3>Check it in Python</h3>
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
          <p>
            These are the steps of the <strong>{followed.steps.info.model}</strong> model.
          </p>
          <Steps steps={followed.steps} />
          <p class="hint">Of the same message, {followed.verdicts.join("; ")}.</p>
        </>
      ) : (
        <p class="hint">Type a message above, and its numbers appear here.</p>
      )}
      {overview.training && <LazyCompare info={words} />}
      {reading && overview.training && (
        <Script reading={reading} settings={overview.training.settings} info={words} />
      )}
    </>
  );
}
