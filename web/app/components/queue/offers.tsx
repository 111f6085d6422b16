// The ways into a queue.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { startQueue } from "../../state/unlabelled.ts";
import type { Input } from "../../worker/inspector.ts";

/** `isFirst` where nothing else has been said about these messages. */
export function LabelOffer({ input, isFirst }: { input: Input; isFirst: boolean }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isFirst) button.current?.focus();
  }, [isFirst, input.files]);
  return (
    <div class="group all">
      <div>
        <strong>
          {isFirst ? "These messages have no labels yet." : "Are spam and ham mixed in these?"}
        </strong>
        <p class="hint">
          Label some, one key or tap each, and a filter labels the rest. The messages are then
          stored in this browser, until you discard them.
        </p>
      </div>
      <button
        ref={button}
        type="button"
        class={isFirst ? "primary" : ""}
        onClick={() => startQueue("labelling", input)}
      >
        Label them here
      </button>
    </div>
  );
}

export function ReviewOffer({ input }: { input: Input }): JSX.Element {
  return (
    <div class="row">
      {/* The second click of a double click would only repeat the work. */}
      <button type="button" onClick={({ detail }) => detail < 2 && startQueue("review", input)}>
        Review suspect labels
      </button>
      <span class="hint">This stores the messages in this browser.</span>
    </div>
  );
}
