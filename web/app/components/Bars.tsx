import type { JSX } from "preact";
import { sideOf, signed } from "../format.ts";

interface Props {
  label: string;
  /** Values are log odds. */
  bars: { name: string; value: number }[];
  longest?: number;
}

export function Bars({
  label,
  bars,
  longest = Math.max(...bars.map(({ value }) => Math.abs(value))),
}: Props): JSX.Element {
  return (
    <div>
      <h3>{label}</h3>
      <ul class="plain bars" aria-label={label}>
        {bars.map(({ name, value }) => (
          <li key={name} class={sideOf(value)}>
            <span class="clip" title={name}>
              <bdi>{name}</bdi>
            </span>
            <span class="bar" style={{ width: `${(100 * Math.abs(value)) / longest}%` }} />
            <span class="value">{signed(value)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
