import type { JSX } from "preact";
import { countsOf } from "../../../readers/plan.ts";
import { describeCounts, plural } from "../../../readers/summary.ts";
import { fetchExample, fetchLocalSpamCsv } from "../../examples.ts";
import { nameOf } from "../../picked-files.ts";
import { openData, tryMessage } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { draft, message, model, overview, session } from "../../state/session.ts";
import { FileButton } from "../controls.tsx";
import { WhatWasRead } from "./WhatWasRead.tsx";

const SPAM_CSV_PAGE = "https://www.kaggle.com/datasets/uciml/sms-spam-collection-dataset";

/** One click should end in a verdict, so a held-out message is tried too. */
async function tryExample(): Promise<void> {
  await openData(fetchExample());
  const sample = overview.value?.test?.samples[0];
  if (sample && message.value === "")
    await tryMessage((lab) => lab.messageAt(sample.row)).catch(showProblem);
}

function Heading(): JSX.Element {
  const data = session.value?.data;
  if (!overview.value && draft.value) {
    const counts = countsOf(draft.value.plan.entries);
    return (
      <div>
        <h2>
          <bdi>{nameOf(draft.value.files)}</bdi>
        </h2>
        <p class="hint">
          {Object.values(counts).some(Boolean)
            ? `So far, ${describeCounts(counts)}`
            : "Not trained yet"}
        </p>
      </div>
    );
  }
  if (!overview.value || !model.value) {
    return (
      <div>
        <h2>Drop spam.csv here</h2>
        <p class="hint">
          Or any table of labelled messages, a spreadsheet, a mailbox, a folder or a zip.
        </p>
      </div>
    );
  }
  const { spam, ham } = model.value;
  return (
    <div>
      <h2>
        <bdi>{overview.value.name}</bdi>
      </h2>
      <p class="hint">
        {data
          ? describeCounts(countsOf(data.plan.entries))
          : `Trained earlier, on ${plural(spam + ham, "message")}.`}
      </p>
    </div>
  );
}

export function DataCard(): JSX.Element {
  const reading = draft.value ?? session.value?.data;
  const isEmpty = !overview.value && !reading;
  const fetchLocal = fetchLocalSpamCsv;
  return (
    <section class={reading ? "card data planning" : "card data"} aria-label="Data">
      <div class="row spread">
        <Heading />
        <div class="row">
          <button type="button" class={isEmpty ? "primary" : ""} onClick={tryExample}>
            Try the example
          </button>
          {fetchLocal && (
            <button type="button" onClick={() => openData(fetchLocal())}>
              Use spam.csv
            </button>
          )}
          <FileButton use={openData}>Choose files</FileButton>
          <FileButton use={openData} picks="folder">
            Choose a folder
          </FileButton>
        </div>
      </div>
      {isEmpty && (
        <p class="hint">
          spam.csv is the{" "}
          <a href={SPAM_CSV_PAGE} rel="noreferrer">
            SMS Spam Collection
          </a>
          . “Ham” means a good message.
        </p>
      )}
      {reading && <WhatWasRead key={reading.id} reading={reading} />}
    </section>
  );
}
