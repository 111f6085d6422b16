import type { JSX } from "preact";
import type { ModelInfo } from "../../../engine/model.ts";
import { count, percent } from "../../format.ts";
import { model, overview, session, tested } from "../../state/session.ts";
import type { Tested } from "../../worker/lab.ts";
import { CopyButton, DownloadButton, Fold } from "../controls.tsx";
import { CrossValidation } from "./CrossValidation.tsx";
import { Glossary } from "./Glossary.tsx";
import { Headline } from "./Headline.tsx";
import { ModelTable } from "./ModelTable.tsx";
import { ReportTable } from "./ReportTable.tsx";
import { SettingsForm } from "./SettingsForm.tsx";

function Context({ info, result }: { info: ModelInfo; result: Tested }): JSX.Element {
  const { copies, report: unseen } = result.withoutCopies;
  const total = result.report.values["macro avg"].support;
  const sentences = [
    `The ${info.model} model, tested on ${count(total)} held-out messages${info.threshold === 0.5 ? "" : `, with the threshold at ${percent(info.threshold)}`}.`,
    copies > 0 &&
      `${count(copies)} of them have a copy in the training part${
        unseen
          ? `; on the other ${count(total - copies)}, accuracy is ${percent(unseen.values.accuracy)}.`
          : ", so this says nothing about new messages."
      }`,
    info.marked > 0 && "The test was done before your corrections.",
  ];
  return <p class="hint">{sentences.filter(Boolean).join(" ")}</p>;
}

export function Quality(): JSX.Element {
  const [info, result] = [model.value, tested.value];
  if (!info || !result || !session.value?.data) {
    return (
      <section class="card">
        <h2>How good is it?</h2>
        <p class="hint">
          The data is never stored, so there is nothing to test on. Add it again to see the report.
        </p>
        {(overview.value?.models.length ?? 0) > 1 && <ModelTable />}
      </section>
    );
  }
  const { report } = result;
  return (
    <section class="card">
      <h2>How good is it?</h2>
      <div>
        <Headline confusion={report.confusion} />
        <Context info={info} result={result} />
      </div>
      <ModelTable />
      <ReportTable report={report} caption={`Report for ${info.model}`} />
      <div class="row">
        <CopyButton text={report.text}>Copy as text</CopyButton>
        <DownloadButton name="predictions.csv" contents={(lab) => lab.predictionsCsv(info.model)}>
          Download predictions
        </DownloadButton>
      </div>
      <div class="folds">
        <Fold title="What the figures mean">
          <Glossary mcc={report.mcc} />
        </Fold>
        <Fold title="Cross-validation">
          <CrossValidation />
        </Fold>
        <Fold title="Settings">
          <SettingsForm />
        </Fold>
      </div>
    </section>
  );
}
