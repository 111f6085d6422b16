import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import { plural } from "../../../readers/summary.ts";
import { download } from "../../download.ts";
import { count } from "../../format.ts";
import { nameOf, type PickedFile } from "../../picked-files.ts";
import snippet from "../../site-snippet.txt?raw";
import { ask, openModel, runOnData } from "../../state/actions.ts";
import { runJob, showProblem } from "../../state/jobs.ts";
import { freshWorker } from "../../state/lab-worker.ts";
import { type Data, lessons } from "../../state/session.ts";
import type { Classified } from "../../worker/new-messages.ts";
import { Code, CopyButton, FileButton } from "../controls.tsx";

const MODEL_FILE = "filter.spamlab";

function Classify({ info }: { info: ModelInfo }): JSX.Element {
  const [done, setDone] = useState<(Classified & { name: string }) | undefined>(undefined);
  const classify = (files: PickedFile[]): void => {
    const worker = freshWorker();
    setDone(undefined);
    runJob("Classifying", worker, async (job) => {
      const modelFile = await ask((lab) => lab.modelFile(info.model));
      setDone({
        name: nameOf(files),
        ...(await job.wait(worker.ask((lab) => lab.classifyFiles(modelFile, files)))),
      });
    });
  };
  return (
    <div class="stack">
      <h3>Classify new messages</h3>
      <p class="hint">
        A table, a text file or a mailbox, with no labels needed. Every row comes back with the
        prediction of {info.model}.
      </p>
      <div class="row">
        <FileButton use={classify}>Classify a file</FileButton>
        {done && (
          <button
            type="button"
            class="primary"
            onClick={() => download("classified.csv", done.csv)}
          >
            Download the results
          </button>
        )}
      </div>
      <p aria-live="polite">
        {done && (
          <>
            <bdi>{done.name}</bdi>: {count(done.spam)} of {plural(done.total, "message")} called
            spam.
          </>
        )}
      </p>
    </div>
  );
}

function Save({ info, data }: { info: ModelInfo; data?: Data }): JSX.Element {
  const [usesAll, setUsesAll] = useState(true);
  const saveAsItIs = (): unknown =>
    ask((lab) => lab.modelFile(info.model)).then((file) => download(MODEL_FILE, file), showProblem);
  const saveFull = (): unknown =>
    runOnData("Training on every message", async (worker, { settings }, job) => {
      download(
        MODEL_FILE,
        await job.wait(
          worker.ask((lab) => lab.fullModelFile(info, settings, lessons.value, job.onProgress)),
        ),
      );
    });
  return (
    <div class="stack">
      <h3>Keep the {info.model} model</h3>
      {data && (
        <label class="check">
          <input
            type="checkbox"
            checked={usesAll}
            onChange={(event) => setUsesAll(event.currentTarget.checked)}
          />
          Train it on all {plural(data.summary.counts.spam + data.summary.counts.ham, "message")}{" "}
          first, the held-out ones too
        </label>
      )}
      <p class="hint">
        The file has your threshold and corrections.{" "}
        {info.model === "tuned"
          ? "It holds hashes and no readable text, but someone could still test it for a word or number that they guess."
          : "It lists every word of your messages."}
      </p>
      <div class="row">
        <button type="button" onClick={data && usesAll ? saveFull : saveAsItIs}>
          Save the model
        </button>
        <FileButton picks="one" use={([picked]) => picked && openModel(picked.file)}>
          Open a model file
        </FileButton>
      </div>
    </div>
  );
}

export function UseIt({ info, data }: { info: ModelInfo; data?: Data }): JSX.Element {
  return (
    <>
      <div class="pair">
        <Classify info={info} />
        <Save info={info} data={data} />
      </div>
      <h3>Put it in your own site</h3>
      <p class="hint">
        Install the spamlab package, serve {MODEL_FILE} with your page, and check a form's message
        like this.
      </p>
      <Code label="Code for your site" text={snippet} />
      <div>
        <CopyButton text={snippet}>Copy the code</CopyButton>
      </div>
    </>
  );
}
