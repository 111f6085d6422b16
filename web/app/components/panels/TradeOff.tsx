import type { JSX } from "preact";
import type { ModelInfo } from "../../../engine/model.ts";
import type { Training } from "../../filter.ts";
import { useAnswer } from "../../state/use-answer.ts";
import type { Charts } from "../../worker/outcomes.ts";
import type { Tested } from "../../worker/run.ts";
import { BlockAtMost } from "./BlockAtMost.tsx";
import { Curve, Histogram } from "./charts.tsx";

function Curves({ charts, tested }: { charts: Charts; tested: Tested }): JSX.Element | null {
  const { roc, precisionRecall, rocArea, averagePrecision } = charts;
  const { ham, spam } = tested.report.values;
  if (!ham || !spam || Number.isNaN(rocArea)) return null;
  if (!roc || !precisionRecall)
    return <p class="hint">Every spam message in the test scores above every good one.</p>;
  return (
    <>
      <div class="pair curves">
        <Curve
          title={`Precision-recall curve: area ${averagePrecision.toFixed(4)}`}
          x="Spam caught (recall)"
          y="Precision"
          curve={precisionRecall}
          now={[spam.recall, spam.precision]}
        />
        <Curve
          title={`ROC curve: area ${rocArea.toFixed(4)}`}
          x="Good messages blocked"
          y="Spam caught"
          curve={roc}
          now={[1 - ham.recall, spam.recall]}
        />
      </div>
      <p class="hint">
        The axes are zoomed to where each curve bends, and a dot is the present threshold. An area
        of 1 is perfect.
      </p>
    </>
  );
}

export function TradeOff({
  info,
  tested,
  training,
  hasMessages,
}: {
  info: ModelInfo;
  tested: Tested;
  training: Training;
  hasMessages: boolean;
}): JSX.Element {
  const charts = useAnswer((lab, view) => lab.charts(view, info.model), [info.model]);
  return (
    <>
      {hasMessages && <BlockAtMost model={info.model} tested={tested} training={training} />}
      {charts && <Histogram counts={charts.histogram} threshold={tested.threshold} />}
      {charts && <Curves charts={charts} tested={tested} />}
    </>
  );
}
