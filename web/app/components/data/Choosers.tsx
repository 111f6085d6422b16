import type { JSX } from "preact";
import { fetchExample, fetchLocalSpamCsv } from "../../examples.ts";
import { message, tryMessage } from "../../state/actions.ts";
import { shown } from "../../state/shown.ts";
import { openFiles } from "../../state/training.ts";
import { FileButton } from "../controls.tsx";

/** One click should end in a verdict, so a held-out message is tried too. */
async function tryExample(): Promise<void> {
  await openFiles(fetchExample());
  if (!shown.value?.reading || message.value !== "") return;
  await tryMessage(async (lab, view) => {
    const [sample] = await lab.samples(view);
    const found = sample ? await lab.messageAt(view, sample.row) : "";
    // Whatever was typed meanwhile comes first.
    return message.value || found;
  });
}

export function Choosers({ isFirst }: { isFirst?: boolean }): JSX.Element {
  const fetchLocal = fetchLocalSpamCsv;
  return (
    <div class="row">
      <button type="button" class={isFirst ? "primary" : ""} onClick={tryExample}>
        Try the example (2002 mail)
      </button>
      {fetchLocal && (
        <button type="button" onClick={() => openFiles(fetchLocal())}>
          Use spam.csv
        </button>
      )}
      <FileButton use={openFiles}>Choose files</FileButton>
      <FileButton use={openFiles} picks="folder">
        Choose a folder
      </FileButton>
    </div>
  );
}
