import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** What stands in the way. Of several, only the next one calls for attention. */
export function Prompt({ text, isNext }: { text: string; isNext: boolean }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!isNext) return;
    element.current?.focus({ preventScroll: true });
    element.current?.parentElement?.scrollIntoView({ block: "nearest" });
    element.current?.scrollIntoView({ block: "nearest" });
  }, [text, isNext]);
  return (
    <p class="prompt" ref={element} tabIndex={-1} role={isNext ? "alert" : undefined}>
      {text}
    </p>
  );
}
