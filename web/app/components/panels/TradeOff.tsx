import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import type { Report } from "../../../engine/report.ts";
import { percent } from "../../format.ts";
import { positionOf, probabilityAt, REACH } from "../../score-axis.ts";
import { runOnData, setThreshold, store } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { useAnswer } from "../../state/use-answer.ts";
import { Headline } from "../quality/Headline.tsx";
import { Curve, Histogram } from "./charts.tsx";

const precisely = (probability: number): string => `${Number((100 * probability).toFixed(2))}%`;

function Slider({ info: { model, threshold } }: { info: ModelInfo }): JSX.Element {
  // The thumb follows the hand at once, without waiting for the worker.
  const [held, setHeld] = useState<number | undefined>(undefined);
  const move = (position: number): void => {
    setHeld(position);
    setThreshold(model, probabilityAt(position)).catch(showProblem);
  };
  return (
    <label class="field slider">
      <input
        type="range"
        min={-REACH}
        max={REACH}
        step={0.1}
        value={held ?? positionOf(threshold)}
        aria-valuetext={precisely(threshold)}
        onInput={(event) => move(event.currentTarget.valueAsNumber)}
        onChange={() => store()}
        onBlur={() => setHeld(undefined)}
      />
      <span>
        Threshold: call it spam above a chance of <strong>{precisely(threshold)}</strong>
      </span>
    </label>
  );
}

function BlockAtMost({ info: { model, threshold } }: { info: ModelInfo }): JSX.Element {
  const choose = (event: Event): void => {
    event.preventDefault();
    const share = Number(new FormData(event.currentTarget as HTMLFormElement).get("share")) / 100;
    runOnData("Choosing a threshold", async (worker, { settings }, job) => {
      await setThreshold(
        model,
        await job.wait(
          worker.ask((lab) => lab.thresholdFor(model, share, settings, job.onProgress)),
        ),
      );
      await store();
    });
  };
  return (
    <form class="stack" onSubmit={choose}>
      <div class="row">
        <label>
          Block at most{" "}
          <input type="number" name="share" min={0} max={99} step="any" defaultValue={1} required />{" "}
          % of good messages
        </label>
        <button type="submit">Find the threshold</button>
        <button
          type="button"
          disabled={threshold === 0.5}
          onClick={() => setThreshold(model, 0.5).then(store, showProblem)}
        >
          Back to 50%
        </button>
      </div>
      <p class="hint">
        That threshold is chosen on the training messages alone, so the test stays fair. Moving the
        slider while you watch the test is peeking.
      </p>
    </form>
  );
}

export function TradeOff({ info, report }: { info: ModelInfo; report: Report }): JSX.Element {
  const charts = useAnswer((lab) => lab.charts(info.model), [info.model]);
  const { ham, spam } = report.values;
  return (
    <>
      <Headline confusion={report.confusion} />
      <div>
        {charts && <Histogram counts={charts.histogram} threshold={info.threshold} />}
        <Slider key={info.model} info={info} />
      </div>
      <BlockAtMost info={info} />
      {charts && ham && spam && !Number.isNaN(charts.rocArea) && (
        <div class="pair">
          <Curve
            title={`Precision-recall curve: area ${charts.averagePrecision.toFixed(4)}`}
            x="Spam caught (recall)"
            y="Precision"
            points={charts.precisionRecall}
            now={[spam.recall, spam.precision]}
          />
          <Curve
            title={`ROC curve: area ${charts.rocArea.toFixed(4)}`}
            x="Good messages blocked"
            y="Spam caught"
            points={charts.roc}
            now={[1 - ham.recall, spam.recall]}
          />
        </div>
      )}
      <p class="hint">
        Each curve shows every threshold, and its dot the present one ({percent(info.threshold)}).
        An area of 1 is perfect.
      </p>
    </>
  );
}
