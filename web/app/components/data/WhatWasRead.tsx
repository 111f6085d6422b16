import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { countsOf } from "../../../readers/plan.ts";
import { describeCounts } from "../../../readers/summary.ts";
import { nameOf, type PickedFile } from "../../picked-files.ts";
import { dismissDraft, reviseData } from "../../state/actions.ts";
import { progress } from "../../state/jobs.ts";
import { adding, editing, obstacleIn } from "../../state/revisions.ts";
import { draft, overview, type Reading } from "../../state/session.ts";
import { FileButton } from "../controls.tsx";
import { PlanView } from "../plan/PlanView.tsx";
import { useFileDrop } from "../use-file-drop.ts";

const add = (files: PickedFile[] | Promise<PickedFile[]>): void => reviseData(adding(files));

export function WhatWasRead({ reading }: { reading: Reading }): JSX.Element {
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
      <summary>What was read {obstacle && <span class="use">needs an answer</span>}</summary>
      <div class="stack">
        <PlanView purpose="training" {...editing(reading, reviseData)} />
        {isWaiting && overview.value && (
          <p class="hint">
            So far in <bdi>{nameOf(reading.files)}</bdi>,{" "}
            {describeCounts(countsOf(reading.plan.entries))}. Your models stay as they are until
            this is trained on.
          </p>
        )}
        <div class="row">
          <FileButton use={add}>Add files</FileButton>
          <FileButton use={add} picks="folder">
            Add a folder
          </FileButton>
          {isWaiting && !obstacle && !progress.value && (
            <button type="button" class="primary" onClick={() => reviseData((input) => input)}>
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
