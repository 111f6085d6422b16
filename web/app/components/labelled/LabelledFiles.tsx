import type { JSX } from "preact";
import type { Filter } from "../../filter.ts";
import { labelled, openLabelled, reviseLabelled } from "../../state/labelled.ts";
import { adding, editing, hasLabelled } from "../../state/revisions.ts";
import { FileButton } from "../controls.tsx";
import { PlanView } from "../plan/PlanView.tsx";
import { useFileDrop } from "../use-file-drop.ts";
import { TestOrTeach } from "./TestOrTeach.tsx";

export function LabelledFiles({ filter }: { filter: Filter }): JSX.Element {
  const reading = labelled.value;
  const isEnough = reading && hasLabelled(reading.plan);
  const { isOver, handlers } = useFileDrop(openLabelled);
  return (
    <div class={`stack labelled${isOver ? " dropping" : ""}`} {...handlers}>
      <h3>Test it or teach it</h3>
      <p class="hint">
        Drop labelled messages here, even if all are spam or all are ham. This filter stays as it
        is: teaching makes a copy.
      </p>
      <div class="row">
        <FileButton use={openLabelled}>Choose labelled files</FileButton>
        {reading && (
          <>
            <FileButton use={(files) => reviseLabelled(adding(files))}>Add more</FileButton>
            <button type="button" onClick={() => labelled.set()}>
              Close
            </button>
          </>
        )}
      </div>
      {reading && (
        <PlanView purpose="training" isEnough={isEnough} {...editing(reading, reviseLabelled)} />
      )}
      {isEnough && <TestOrTeach filter={filter} input={reading.input} />}
    </div>
  );
}
