import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { answer, undo } from "../../state/queue.ts";

const KEYS = [
  { key: "S", name: "Spam", tone: "spam", act: (at: number) => answer("spam", at) },
  { key: "N", name: "Not spam", tone: "ham", act: (at: number) => answer("ham", at) },
  { key: "U", name: "Undo", act: undo },
  { key: "K", name: "Skip", act: (at: number) => answer(undefined, at) },
];

function onKeyDown(event: KeyboardEvent): void {
  const { key, code, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (altKey || ctrlKey || metaKey || shiftKey || event.repeat || event.isComposing) return;
  if ((target as Element).closest?.("input, textarea, select, [contenteditable]")) return;
  // A keyboard with no Latin letters has the same keys in the same places.
  const letter = /^\P{ASCII}$/u.test(key) ? code.replace("Key", "") : key.toUpperCase();
  const pressed = KEYS.find((each) => each.key === letter);
  if (!pressed) return;
  event.preventDefault();
  pressed.act(event.timeStamp);
}

/** Enter held on a button would press it again and again. */
function ignoreHeld(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

export function Keys({
  canAnswer,
  canUndo,
}: {
  canAnswer: boolean;
  canUndo: boolean;
}): JSX.Element {
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <div class="keys">
      {KEYS.map(({ key, name, tone, act }) => (
        <button
          key={key}
          type="button"
          class={tone}
          aria-keyshortcuts={key}
          // A disabled button would pass the focus to its neighbour, for the next Enter to press.
          aria-disabled={!(act === undo ? canUndo : canAnswer)}
          onClick={(event) => act(event.timeStamp)}
          onKeyDown={ignoreHeld}
        >
          {name}
          <span aria-hidden="true">
            <kbd>{key}</kbd>
          </span>
        </button>
      ))}
    </div>
  );
}
