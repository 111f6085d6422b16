import type { JSX } from "preact";
import type { ModelName } from "../../../engine/settings.ts";
import type { Training } from "../../filter.ts";
import { count, READY_MADE_NOTE, thresholdText } from "../../format.ts";
import type { Tested } from "../../worker/run.ts";
import { CopyButton, DownloadButton } from "../controls.tsx";
import { ReportTable } from "./ReportTable.tsx";

interface Props {
  name: string;
  model: ModelName;
  training: Training;
  tested: Tested;
  hasMessages: boolean;
}

/** All that it takes to make the same report again. */
function originOf({ name, model, training: { counts, settings }, tested }: Props): string {
  const parts = [
    `${name.replace(/\s+/g, " ")} (${count(counts.spam)} spam, ${count(counts.ham)} ham)`,
    `${model} model`,
    model === "tuned" && settings.onReadyMade && `on the ready-made filter (${READY_MADE_NOTE})`,
    `test size ${settings.testSize}`,
    `seed ${settings.seed}`,
    settings.stratify ? "stratified" : "not stratified",
    model !== "tuned" && `k ${settings.k}`,
    model === "textbook" &&
      `unseen words ${settings.unseenWords === "skip" ? "skipped" : "counted"}`,
    `threshold ${thresholdText(tested.threshold)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function Report(props: Props): JSX.Element {
  const { model, tested, hasMessages } = props;
  const origin = originOf(props);
  return (
    <>
      <div>
        <ReportTable report={tested.report} caption={`Report for ${model}`} />
        <p class="hint below">{origin}</p>
      </div>
      <div class="row">
        <CopyButton text={`${origin}\n\n${tested.report.text}`}>Copy as text</CopyButton>
        {hasMessages && (
          <DownloadButton
            name="predictions.csv"
            contents={(lab, view) => lab.predictionsCsv(view, model)}
          >
            Download predictions
          </DownloadButton>
        )}
      </div>
    </>
  );
}
