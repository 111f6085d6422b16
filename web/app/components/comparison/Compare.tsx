import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import type { PickedFile } from "../../picked-files.ts";
import { study } from "../../state/actions.ts";
import { theirResults } from "../../state/comparison.ts";
import { freshWorker, type LabWorker } from "../../state/lab-worker.ts";
import { shown } from "../../state/shown.ts";
import type { Comparison } from "../../worker/comparison/compare.ts";
import { Code, CopyButton, FileButton } from "../controls.tsx";
import { Findings } from "./Findings.tsx";

const LINES = `import json
json.dump(counts, open("counts.json", "w"))
json.dump(word_probs, open("word_probs.json", "w"))
json.dump(list(zip(X_test, map(str, y_pred))), open("predictions.json", "w"))

# Or with the probabilities, which say more:
p = [spam_probability(word_probs, text, total_spams, total_non_spams) for text in X_test]
json.dump(list(zip(X_test, map(str, y_pred), p)), open("predictions.json", "w"))`;

function Outcome({ file, info }: { file: PickedFile; info: ModelInfo }): JSX.Element {
  const { view } = shown.value ?? {};
  const key = [view?.run, info.model, info.threshold].join();
  const [last, setLast] = useState<{ key: string; file: PickedFile; result?: Comparison }>();
  // One file follows another, so a worker keeps the messages open for as long as this is shown.
  const kept = useRef<LabWorker | undefined>(undefined);
  useEffect(() => () => kept.current?.release(), []);
  useEffect(() => {
    let isWanted = true;
    function worker(): LabWorker | undefined {
      if (isWanted && !kept.current?.isAlive) kept.current = freshWorker().hold();
      return kept.current;
    }
    study(
      "Comparing",
      async (lab, studied, its) =>
        isWanted ? lab.compare(studied, info, file.file, its) : undefined,
      worker,
    ).then((done) => isWanted && setLast({ key, file, result: done?.result }));
    return () => {
      isWanted = false;
    };
  }, [key, file]);
  const isDone = last?.key === key && last.file === file;
  return (
    <>
      <h4>
        <bdi>{file.path}</bdi>
      </h4>
      {isDone && last.result ? (
        <Findings of={last.result} model={info.model} />
      ) : (
        <p>{isDone ? "It was not compared." : "Comparing…"}</p>
      )}
    </>
  );
}

export function Compare({ info }: { info: ModelInfo }): JSX.Element {
  const file = theirResults.value;
  const hasMessages = Boolean(shown.value?.reading);
  const region = useRef<HTMLElement>(null);
  useEffect(() => {
    if (file) region.current?.scrollIntoView({ block: "center" });
  }, [file]);
  const use = ([picked]: PickedFile[]): void => {
    theirResults.value = picked;
  };
  return (
    <>
      <h3>Compare with mine</h3>
      <p class="hint">
        Does your own Python give other numbers than {info.model}? Save its counts, word_probs or
        predictions as CSV or JSON, and the page looks for the cause.
      </p>
      <Code label="Python that saves them" text={LINES} />
      <div class="row">
        <FileButton use={use} picks="one">
          Your results
        </FileButton>
        <CopyButton text={LINES}>Copy these lines</CopyButton>
      </div>
      <section ref={region} class="stack comparison" aria-label="Comparison" aria-live="polite">
        {file && hasMessages && <Outcome file={file} info={info} />}
        {file && !hasMessages && (
          <p>The messages are not stored. Add the data set again, and the comparison follows.</p>
        )}
      </section>
    </>
  );
}
