import type { JSX } from "preact";
import { type Filter, READY_MADE } from "../../filter.ts";
import { READY_MADE_NOTE } from "../../format.ts";
import { switchTo } from "../../state/actions.ts";
import { filters } from "../../state/filters.ts";
import { shownOwn } from "../../state/shown.ts";
import { CurrentFilter } from "./CurrentFilter.tsx";

function Switch({ to, isCurrent }: { to: Filter; isCurrent?: boolean }): JSX.Element {
  return (
    <button type="button" aria-current={isCurrent} onClick={() => switchTo(to.id)}>
      <bdi>{to.name}</bdi>
    </button>
  );
}

export function FilterList(): JSX.Element | null {
  const own = filters.value
    ?.filter(({ id }) => id !== READY_MADE.id)
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  if (!own?.length) return null;
  const current = shownOwn.value?.filterId;
  return (
    <ul class="plain row filters" aria-label="Filters">
      {own.map((filter) => (
        <li key={filter.id} class={filter.id === current ? "current" : ""}>
          {filter.id === current ? <CurrentFilter filter={filter} /> : <Switch to={filter} />}
        </li>
      ))}
      <li class={current ? "" : "current"}>
        <Switch to={READY_MADE} isCurrent={!current} />
        <span class="hint">{READY_MADE_NOTE}</span>
      </li>
    </ul>
  );
}
