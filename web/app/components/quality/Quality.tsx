import type { JSX } from "preact";
import { download } from "../download.ts";
import { ask, selectedModel } from "../state/session.ts";
import type { Results } from "../worker/lab.ts";
import { ConfusionMatrix } from "./ConfusionMatrix.tsx";
import { ModelTable } from "./ModelTable.tsx";
import { ReportTable } from "./ReportTable.tsx";
import { SettingsForm } from "./SettingsForm.tsx";

export function Quality({ results }: { results: Results }): JSX.Element {
  const model = selectedModel.value;
  const report = results.reports[model];
  const save = async (): Promise<void> =>
    download("predictions.csv", await ask((lab) => lab.predictionsCsv(model)));
  return (
    <section class="card">
      <h2>How good is it?</h2>
      <ModelTable reports={results.reports} />
      <ReportTable report={report} caption={`Report for ${model}`} />
      <div class="row">
        <button type="button" onClick={() => navigator.clipboard.writeText(report.text)}>
          Copy as text
        </button>
        <button type="button" onClick={save}>
          Download predictions
        </button>
      </div>
      <ConfusionMatrix confusion={report.confusion} />
      <SettingsForm />
    </section>
  );
}
