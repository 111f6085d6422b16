import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { countsOf } from "../../../readers/plan.ts";
import { describeCounts } from "../../../readers/summary.ts";
import { nameOf, type PickedFile } from "../../picked-files.ts";
import { progress } from "../../state/jobs.ts";
import { adding, editing, obstacleIn, type Reading } from "../../state/revisions.ts";
import { shownOwn } from "../../state/shown.ts";
import { dismissDraft, draft, revise } from "../../state/training.ts";
import { FileButton } from "../controls.tsx";
import { PlanView } from "../plan/PlanView.tsx";
import { useFileDrop } from "../use-file-drop.ts";

const add = (files: PickedFile[] | Promise<PickedFile[]>): void => revise(adding(files));

interface Props {
  reading: Reading;
  /** There is a likelier way on than its questions, so they do not call for attention. */
  isQuiet: boolean;
}

function Details({ reading, isQuiet }: Props): JSX.Element {
  const { isOver, handlers } = useFileDrop(add);
  const isWaiting = Boolean(draft.value);
  const obstacle = obstacleIn(reading.plan);
  const [isOpen, setIsOpen] = useState(isWaiting);
  useLayoutEffect(() => {
    if (isWaiting) setIsOpen(true);
  }, [reading]);

  return (
    <details
      class={isOver ? "fold dropping" : "fold"}
      open={isOpen}
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
      {...handlers}
    >
      <summary>
        What was read {obstacle && !isQuiet && <span class="use">needs an answer</span>}
      </summary>
      <div class="stack">
        <PlanView purpose="training" isQuiet={isQuiet} {...editing(reading, revise)} />
        {isWaiting && shownOwn.value && (
          <p class="hint">
            So far in <bdi>{nameOf(reading.input.files)}</bdi>,{" "}
            {describeCounts(countsOf(reading.plan.entries))}. Your filters stay as they are until
            this is trained on.
          </p>
        )}
        <div class="row">
          <FileButton use={add}>Add files</FileButton>
          <FileButton use={add} picks="folder">
            Add a folder
          </FileButton>
          {isWaiting && !obstacle && !progress.value && (
            <button type="button" class="primary" onClick={() => revise((input) => input)}>
              Train
            </button>
          )}
          {isWaiting && (
            <button type="button" onClick={dismissDraft}>
              Never mind
            </button>
          )}
        </div>
      </div>
    </details>
  );
}

/** What is unfolded stays so while the same files are revised, and closes for other files. */
export function WhatWasRead({ reading, isQuiet }: Props): JSX.Element {
  const last = useRef({ key: 0, files: new Set<File>() }).current;
  const files = reading.input.files.map(({ file }) => file);
  if (!files.some((file) => last.files.has(file))) last.key++;
  last.files = new Set(files);
  return <Details key={last.key} reading={reading} isQuiet={isQuiet} />;
}
