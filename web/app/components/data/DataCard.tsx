import type { JSX } from "preact";
import { describeCounts, plural } from "../../../readers/summary.ts";
import { fetchExample, fetchLocalSpamCsv } from "../../examples.ts";
import { openData, tryMessage } from "../../state/actions.ts";
import { showProblem } from "../../state/jobs.ts";
import { message, model, overview, session } from "../../state/session.ts";
import { FileButton, Fold } from "../controls.tsx";
import { DataDetails } from "./DataDetails.tsx";
import { MailPicker } from "./MailPicker.tsx";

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
          ? describeCounts(data.summary)
          : `Trained earlier, on ${plural(spam + ham, "message")}.`}
      </p>
    </div>
  );
}

export function DataCard(): JSX.Element {
  const data = session.value?.data;
  const fetchLocal = fetchLocalSpamCsv;
  return (
    <section class="card data" aria-label="Data">
      <div class="row spread">
        <Heading />
        <div class="row">
          <button type="button" class={overview.value ? "" : "primary"} onClick={tryExample}>
            Try the example
          </button>
          {fetchLocal && (
            <button type="button" onClick={() => openData(fetchLocal())}>
              Use spam.csv
            </button>
          )}
          <FileButton use={openData}>Choose files</FileButton>
        </div>
      </div>
      {!overview.value && (
        <p class="hint">
          spam.csv is the{" "}
          <a href={SPAM_CSV_PAGE} rel="noreferrer">
            SMS Spam Collection
          </a>
          . “Ham” means a good message.
        </p>
      )}
      <div class="folds">
        {data && (
          <Fold title="What was read">
            <DataDetails data={data} />
          </Fold>
        )}
        <Fold title="Use your own e-mail">
          <MailPicker />
        </Fold>
      </div>
    </section>
  );
}
