import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import { thresholdText } from "../../format.ts";
import { positionOf, probabilityAt, REACH } from "../../score-axis.ts";
import { setThreshold } from "../../state/actions.ts";
import { filter } from "../../state/shown.ts";

export function Threshold({ info }: { info: ModelInfo }): JSX.Element {
  const id = useId();
  const slider = useRef<HTMLInputElement>(null);
  // The filter's own value, so that the thumb does not wait for the worker.
  const threshold = filter.value?.thresholds[info.model] ?? info.threshold;
  const reset = (): void => {
    slider.current?.focus();
    setThreshold(info.model, 0.5);
  };
  return (
    <div class="slider">
      <div class="row spread">
        <span>
          <label for={id}>Threshold</label> <strong>{thresholdText(threshold)}</strong>
        </span>
        {threshold !== 0.5 && (
          <button type="button" onClick={reset}>
            Back to 50%
          </button>
        )}
      </div>
      <input
        ref={slider}
        id={id}
        type="range"
        min={-REACH}
        max={REACH}
        step={0.1}
        value={positionOf(threshold)}
        aria-valuetext={thresholdText(threshold)}
        onInput={(event) =>
          setThreshold(info.model, probabilityAt(event.currentTarget.valueAsNumber))
        }
      />
      <p class="hint">Above this chance, {info.model} calls a message spam.</p>
    </div>
  );
}
