import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Settings, settingsKey } from "../../filter.ts";
import { progress } from "../../state/jobs.ts";
import { changeSettings } from "../../state/training.ts";

/** Says when the typed settings are not the report's, as after Cancel or a value that was refused. */
export function Outdated({
  typed,
  used,
  canTrain,
}: {
  typed: Settings;
  used: Settings;
  canTrain: boolean;
}): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const button = (name: string, change: Partial<Settings>): JSX.Element => {
    const apply = (): void => {
      // The button is about to go.
      place.current?.focus();
      changeSettings(change);
    };
    return (
      <button type="button" onClick={apply}>
        {name}
      </button>
    );
  };
  return (
    <div ref={place} class="outdated stack" tabIndex={-1} aria-live="polite">
      {settingsKey(typed) !== settingsKey(used) && !progress.value && (
        <>
          <p>The report is still for the earlier settings.</p>
          <div class="row">
            {canTrain && button("Train with these settings", {})}
            {button("Put them back", { onReadyMade: false, ...used })}
          </div>
        </>
      )}
    </div>
  );
}
