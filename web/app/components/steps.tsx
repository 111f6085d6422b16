// The page's three steps.

import type { JSX } from "preact";

const TITLES = { 1: "Bring messages", 2: "Check the filter", 3: "Use it" };

function Title({ step }: { step: keyof typeof TITLES }): JSX.Element {
  return (
    <>
      <span class="step-number" aria-hidden="true">
        {step}
      </span>
      {TITLES[step]}
    </>
  );
}

export function StepHeading({ step }: { step: keyof typeof TITLES }): JSX.Element {
  return (
    <h2 class="step-title">
      <Title step={step} />
    </h2>
  );
}

/** Stands in for the sections that have nothing to show yet. */
export function StepsAhead(): JSX.Element {
  return (
    <ol class="plain pair ahead" start={2}>
      <li>
        <strong class="step-title">
          <Title step={2} />
        </strong>
        <p class="hint">See how it does on messages that it was not trained on.</p>
      </li>
      <li>
        <strong class="step-title">
          <Title step={3} />
        </strong>
        <p class="hint">Judge a message or a whole file, or take the filter with you.</p>
      </li>
    </ol>
  );
}
