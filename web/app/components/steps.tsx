// The page's three steps.

import type { JSX } from "preact";
import { shownOwn } from "../state/shown.ts";

const TITLES = { 1: "Bring messages", 2: "Check the filter", 3: "Use it" };

export function StepHeading({ step }: { step: keyof typeof TITLES }): JSX.Element {
  // The ready-made filter is used at once, so there is no order to number.
  if (!shownOwn.value) return <h2>{step === 3 ? "Try a message" : TITLES[step]}</h2>;
  return (
    <h2 class="step-title">
      <span class="step-number" aria-hidden="true">
        {step}
      </span>
      {TITLES[step]}
    </h2>
  );
}
