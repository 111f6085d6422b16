import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Filter } from "../../filter.ts";
import { switchTo } from "../../state/actions.ts";
import { changeFilter, deleteFilter } from "../../state/filters.ts";
import { model } from "../../state/shown.ts";
import { DownloadButton } from "../controls.tsx";

const LONGEST_NAME = 100;

function NameBox({ filter, onDone }: { filter: Filter; onDone: () => void }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(filter.name);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const save = (): void => {
    const name = box.current?.value.trim();
    if (name) changeFilter(filter.id, () => ({ name }));
    onDone();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    // Otherwise Enter would also press the button that gets the focus next.
    event.preventDefault();
    if (event.key === "Enter") save();
    else onDone();
  };
  return (
    <>
      <input
        ref={box}
        type="text"
        aria-label="Filter name"
        dir="auto"
        maxLength={LONGEST_NAME}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" onClick={save}>
        Done
      </button>
    </>
  );
}

/** The filter on screen, and what can be done with it as a whole. */
export function CurrentFilter({ filter }: { filter: Filter }): JSX.Element {
  const [doing, setDoing] = useState<"renaming" | "deleting">();
  const chosen = model.value?.model ?? filter.model;
  if (doing === "renaming") return <NameBox filter={filter} onDone={() => setDoing(undefined)} />;
  return (
    <>
      <h3>
        <button type="button" aria-current="true" onClick={() => switchTo(filter.id)}>
          <bdi>{filter.name}</bdi>
        </button>
      </h3>
      {!doing && (
        <>
          <button type="button" onClick={() => setDoing("renaming")}>
            Rename
          </button>
          <DownloadButton
            name={`${filter.name.replace(/\.spamlab$/, "")}.spamlab`}
            contents={(lab, view) => lab.modelFile(view, chosen)}
          >
            Save
          </DownloadButton>
        </>
      )}
      {doing && <span class="hint">Delete for good?</span>}
      {/* One button asks and backs out, so that pressing it twice deletes nothing. */}
      <button type="button" onClick={() => setDoing(doing ? undefined : "deleting")}>
        {doing ? "Keep it" : "Delete"}
      </button>
      {doing && (
        <button type="button" onClick={() => deleteFilter(filter.id)}>
          Delete it
        </button>
      )}
    </>
  );
}
