import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import { plural } from "../../../readers/summary.ts";
import { download } from "../../download.ts";
import snippet from "../../site-snippet.txt?raw";
import { study } from "../../state/actions.ts";
import { theirResults } from "../../state/comparison.ts";
import { showProblem } from "../../state/jobs.ts";
import { ask, caughtUp, model, shown } from "../../state/shown.ts";
import { Code, CopyButton, Fold } from "../controls.tsx";
import { Classify } from "./Classify.tsx";
import { FiveFunctions } from "./FiveFunctions.tsx";
import { wordModelOf } from "./word-model.ts";

const MODEL_FILE = "filter.spamlab";

function Save({ info }: { info: ModelInfo }): JSX.Element {
  const [usesAll, setUsesAll] = useState(true);
  const counts = shown.value?.reading && shown.value.overview.training?.counts;
  const saveAsItIs = (): unknown =>
    caughtUp()
      .then(() => ask((lab, view) => lab.modelFile(view, info.model)))
      .then((file) => download(MODEL_FILE, file), showProblem);
  const saveFull = (): unknown =>
    study("Training on every message", (lab, studied, its) =>
      lab.fullModelFile(studied, info.model, its),
    ).then((done) => done && download(MODEL_FILE, done.result));
  return (
    <div class="stack">
      <h3>Keep the {info.model} model</h3>
      <p class="hint">
        The file has your threshold and corrections.{" "}
        {info.model === "tuned"
          ? "It holds hashes and no readable text, but someone could still test it for a word or number that they guess."
          : "It lists every word of your messages."}
      </p>
      {counts && (
        <label class="check">
          <input
            type="checkbox"
            checked={usesAll}
            onChange={(event) => setUsesAll(event.currentTarget.checked)}
          />
          Train it on all {plural(counts.spam + counts.ham, "message")} first, the held-out ones too
        </label>
      )}
      <div>
        <button type="button" onClick={counts && usesAll ? saveFull : saveAsItIs}>
          Save the model
        </button>
      </div>
    </div>
  );
}

export function Use(): JSX.Element | null {
  const [info, now] = [model.value, shown.value];
  if (!info || !now) return null;
  const words = wordModelOf(info, now.overview.models);
  return (
    <div class="stack">
      {words && (
        <Fold title="Follow the five functions" opensFor={theirResults.value}>
          <FiveFunctions words={words} shown={now} />
        </Fold>
      )}
      <Classify info={info} />
      <Save info={info} />
      <Fold title="Put it in your own site">
        <p class="hint">
          Install the spamlab package, serve {MODEL_FILE} with your page, and check a form's message
          like this.
        </p>
        <Code label="Code for your site" text={snippet} />
        <div class="row spread">
          <CopyButton text={snippet}>Copy the code</CopyButton>
          <a href="manual/api.html#install">How to install the package</a>
        </div>
      </Fold>
    </div>
  );
}
