import type { ComponentChildren, JSX } from "preact";

/** Wide content scrolls by itself, and the keyboard can reach it to do so. */
export function Scroller({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
