import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import { countsOf } from "../../../readers/plan.ts";
import { plural } from "../../../readers/summary.ts";
import { download } from "../../download.ts";
import snippet from "../../site-snippet.txt?raw";
import { ask, openModel, runOnData } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { type Data, lessons } from "../../state/session.ts";
import { Code, CopyButton, FileButton } from "../controls.tsx";
import { Classify } from "./Classify.tsx";

const MODEL_FILE = "filter.spamlab";

function Save({ info, data }: { info: ModelInfo; data?: Data }): JSX.Element {
  const [usesAll, setUsesAll] = useState(true);
  const { spam, ham } = countsOf(data?.plan.entries ?? []);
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
          Train it on all {plural(spam + ham, "message")} first, the held-out ones too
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
