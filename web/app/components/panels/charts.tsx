import type { JSX } from "preact";
import type { Label } from "../../../engine/messages.ts";
import { plural } from "../../../readers/summary.ts";
import { positionOf, REACH } from "../../score-axis.ts";
import type { Point, Zoomed } from "../../worker/outcomes.ts";

const TICKS = [0.001, 0.05, 0.5, 0.95, 0.999];
const across = (probability: number): string => `${50 + (50 * positionOf(probability)) / REACH}%`;

/** Spam rises from the axis and ham hangs below it, so colour is not the only cue. */
export function Histogram({
  counts,
  threshold,
}: {
  counts: Record<Label, Uint32Array>;
  threshold: number;
}): JSX.Element {
  // A log scale keeps a single mistake visible beside thousands of right answers.
  const tallest = Math.log1p(Math.max(...counts.spam, ...counts.ham));
  return (
    <figure>
      <figcaption>
        Test messages by their chance of spam <span class="hint">(heights on a log scale)</span>
      </figcaption>
      <div
        class="histogram"
        role="img"
        aria-label="Histogram of scores, with spam above the axis and ham below"
      >
        {(["spam", "ham"] as const).map((label) => (
          <div key={label} class={`side ${label}`}>
            <span class={`tag ${label}`}>{label}</span>
            {Array.from(counts[label], (messages, bin) => (
              <span
                key={bin}
                class="bar"
                title={plural(messages, "message")}
                style={{ height: `${(100 * Math.log1p(messages)) / tallest}%` }}
              />
            ))}
          </div>
        ))}
        <span class="cut" style={{ left: across(threshold) }} />
        <div class="ticks">
          {TICKS.map((tick) => (
            <span key={tick} style={{ left: across(tick) }}>
              {Number((100 * tick).toFixed(1))}%
            </span>
          ))}
        </div>
      </div>
    </figure>
  );
}

const PLOT = { left: 56, top: 10, width: 268, height: 190 };
const tickText = (share: number): string => `${Math.round(100 * share)}%`;

export function Curve(props: {
  title: string;
  x: string;
  y: string;
  curve: Zoomed;
  now: Point;
}): JSX.Element {
  const { origin, span, points } = props.curve;
  const place = ([x, y]: Point): Point => [
    ((x - origin[0]) / span) * PLOT.width,
    (1 - (y - origin[1]) / span) * PLOT.height,
  ];
  const [cx, cy] = place(props.now);
  const isNowInView = cx >= 0 && cx <= PLOT.width + 1 && cy <= PLOT.height;
  const bottom = PLOT.top + PLOT.height;
  return (
    <figure>
      <figcaption>{props.title}</figcaption>
      <svg
        class="curve"
        viewBox="0 0 345 240"
        role="img"
        aria-label={`${props.y} against ${props.x}`}
      >
        {[0, 0.5, 1].map((tick) => {
          const [x, y] = [PLOT.left + tick * PLOT.width, bottom - tick * PLOT.height];
          return (
            <g key={tick}>
              <path
                class="grid"
                d={`M${x} ${PLOT.top}V${bottom}M${PLOT.left} ${y}h${PLOT.width}`}
              />
              <text x={x} y={bottom + 15}>
                {tickText(origin[0] + tick * span)}
              </text>
              <text x={PLOT.left - 22} y={y + 4}>
                {tickText(origin[1] + tick * span)}
              </text>
            </g>
          );
        })}
        <text x={PLOT.left + PLOT.width / 2} y={bottom + 33}>
          {props.x}
        </text>
        <text transform={`translate(10 ${PLOT.top + PLOT.height / 2}) rotate(-90)`}>{props.y}</text>
        {/* An inner svg clips what lies outside the zoomed axes. */}
        <svg
          aria-hidden="true"
          x={PLOT.left - 1}
          y={PLOT.top - 1}
          width={PLOT.width + 2}
          height={PLOT.height + 2}
        >
          <polyline transform="translate(1 1)" points={points.map(place).join(" ")} />
        </svg>
        {isNowInView && <circle cx={PLOT.left + cx} cy={PLOT.top + cy} r={5} />}
      </svg>
    </figure>
  );
}
