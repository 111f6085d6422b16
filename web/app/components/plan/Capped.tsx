import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../format.ts";

const STEP = 50;

/** A list that shows its first items, and more on request. */
export function Capped<Item>(props: {
  items: Item[];
  first: number;
  label?: string;
  children: (item: Item) => JSX.Element;
}): JSX.Element {
  const [extra, setExtra] = useState(0);
  const shown = props.items.slice(0, props.first + extra);
  const left = props.items.length - shown.length;
  return (
    <>
      <ul class="plain" aria-label={props.label}>
        {shown.map(props.children)}
      </ul>
      {left > 0 && (
        <div>
          <button type="button" onClick={() => setExtra(extra + STEP)}>
            Show more ({count(left)} left)
          </button>
        </div>
      )}
    </>
  );
}
