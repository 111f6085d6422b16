import type { JSX } from "preact";
import { switchTo } from "../../state/actions.ts";
import { filters } from "../../state/filters.ts";
import { progress } from "../../state/jobs.ts";
import { shown } from "../../state/shown.ts";
import { CurrentFilter } from "./CurrentFilter.tsx";

export function FilterList(): JSX.Element | null {
  const all = filters.value?.toSorted(
    (a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id),
  );
  // The first filter is listed together with its report, not a moment before.
  if (!all?.length || (!shown.value && progress.value)) return null;
  return (
    <ul class="plain row filters" aria-label="Filters">
      {all.map((filter) => {
        const isCurrent = filter.id === shown.value?.filterId;
        return (
          <li key={filter.id} class={isCurrent ? "current" : ""}>
            {isCurrent ? (
              <CurrentFilter filter={filter} />
            ) : (
              <button type="button" onClick={() => switchTo(filter.id)}>
                <bdi>{filter.name}</bdi>
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
