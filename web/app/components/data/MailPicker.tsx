import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Label } from "../../../engine/messages.ts";
import { plural } from "../../../readers/summary.ts";
import type { PickedFile } from "../../picked-files.ts";
import { openData } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { FileButton } from "../controls.tsx";
import { useFileDrop } from "../use-file-drop.ts";

function Pile({
  label,
  count,
  add,
}: {
  label: Label;
  count: number;
  add: (files: PickedFile[]) => void;
}): JSX.Element {
  const { isOver, handlers } = useFileDrop((files) => files.then(add, showProblem));
  return (
    <div class={`pile ${label}${isOver ? " dropping" : ""}`} {...handlers}>
      <strong>Drop {label} here</strong>
      <FileButton use={add}>{`Add ${label} files`}</FileButton>
      <span class="hint">{count ? plural(count, "file") : "No files yet"}</span>
    </div>
  );
}

export function MailPicker(): JSX.Element {
  const [files, setFiles] = useState<PickedFile[]>([]);
  const add = (label: Label, more: PickedFile[]): void => {
    const all = [...files, ...more.map((file) => ({ ...file, label }))];
    setFiles(all);
    if (all.some((file) => file.label !== label)) openData(all);
  };
  return (
    <>
      <p class="hint">
        Add .eml files, mailboxes, or text files with a message on each line. Training starts once
        both piles have some. A Gmail export, or a folder with spam and ham folders inside, needs no
        sorting.
      </p>
      <div class="pair">
        {(["spam", "ham"] as const).map((label) => (
          <Pile
            key={label}
            label={label}
            count={files.filter((file) => file.label === label).length}
            add={(more) => add(label, more)}
          />
        ))}
      </div>
      <div class="row">
        <FileButton use={openData} picks="folder">
          Choose a folder
        </FileButton>
        {files.length > 0 && (
          <button type="button" onClick={() => setFiles([])}>
            Empty the piles
          </button>
        )}
      </div>
    </>
  );
}
