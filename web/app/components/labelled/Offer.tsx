import type { JSX } from "preact";
import { filters } from "../../state/filters.ts";
import { hasLabelled, type Reading } from "../../state/revisions.ts";
import { shown } from "../../state/shown.ts";
import { draft } from "../../state/training.ts";
import { TestOrTeach } from "./TestOrTeach.tsx";

/** New data makes a filter unasked. It may have been meant for the one that was open before. */
export function Offer({ reading }: { reading: Reading }): JSX.Element | null {
  const own = draft.value ? draft.value.filterId : shown.value?.filterId;
  const earlier = filters.value?.find(({ id }) => id === reading.earlier && id !== own);
  if (!earlier || !hasLabelled(reading.plan)) return null;
  return (
    <TestOrTeach filter={earlier} input={reading.input}>
      <span class="hint">Either way, that filter stays as it is: teaching makes a copy.</span>
    </TestOrTeach>
  );
}
