import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { fetchExample, fetchLocalSpamCsv } from "../examples.ts";
import { count } from "../format.ts";
import { open, results } from "../state/session.ts";

const SPAM_CSV_PAGE = "https://www.kaggle.com/datasets/uciml/sms-spam-collection-dataset";

export function DataPicker(): JSX.Element {
  useEffect(() => {
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      open(file);
    });
  }, []);
  const read = results.value;
  const fetchLocal = fetchLocalSpamCsv;
  return (
    <section class="card" aria-label="Data">
      <h2>{read ? read.name : "Drop spam.csv here"}</h2>
      {read && (
        <p>
          {count(read.counts.spam)} spam and {count(read.counts.ham)} ham;{" "}
          {count(read.counts.skipped)} rows skipped.
        </p>
      )}
      <div class="row">
        <label class="button">
          Choose a file
          <input
            class="unseen"
            type="file"
            onChange={({ currentTarget }) => {
              if (currentTarget.files?.[0]) open(currentTarget.files[0]);
              currentTarget.value = "";
            }}
          />
        </label>
        <button type="button" onClick={() => open(fetchExample())}>
          Try the example
        </button>
        {fetchLocal && (
          <button type="button" onClick={() => open(fetchLocal())}>
            Use spam.csv
          </button>
        )}
      </div>
      <p class="hint">
        The example is e-mail from the SpamAssassin public corpus. spam.csv is the{" "}
        <a href={SPAM_CSV_PAGE} rel="noreferrer">
          SMS Spam Collection
        </a>
        .
      </p>
    </section>
  );
}
