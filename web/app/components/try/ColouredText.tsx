import type { JSX } from "preact";
import { plural } from "../../../readers/summary.ts";
import { sideOf, signed } from "../../format.ts";
import type { Excerpt, Surrounding } from "../../worker/excerpt.ts";

/** Fainter evidence than this share of the strongest is left plain. */
const FAINTEST = 0.08;

function coloured({ text, pieces }: Excerpt): (JSX.Element | string)[] {
  const strongest = Math.max(0.5, ...pieces.map(({ share }) => Math.abs(share)));
  const strong = pieces.filter(({ share }) => Math.abs(share) > FAINTEST * strongest);
  return [
    ...strong.flatMap(({ text: piece, start, share }, at) => [
      text.slice(strong[at - 1]?.end ?? 0, start),
      <mark
        key={start}
        class={sideOf(share)}
        title={signed(share)}
        style={{ "--strength": `${(55 * Math.abs(share)) / strongest}%` }}
      >
        {piece}
      </mark>,
    ]),
    text.slice(strong.at(-1)?.end ?? 0),
  ];
}

function LeftOut({ of: { leftOut } }: { of: Surrounding }): JSX.Element | null {
  return leftOut > 0 ? <bdi class="left-out">… {plural(leftOut, "character")} …</bdi> : null;
}

export function ColouredText({
  excerpt,
  isPassage,
}: {
  excerpt: Excerpt;
  isPassage: boolean;
}): JSX.Element {
  const { before, after } = excerpt;
  return (
    <p class="coloured" dir="auto">
      <span class="beside">
        <LeftOut of={before} />
        {before.text}
      </span>
      <span class={isPassage ? "passage" : undefined}>{coloured(excerpt)}</span>
      <span class="beside">
        {after.text}
        <LeftOut of={after} />
      </span>
    </p>
  );
}
