import type { JSX } from "preact";
import { countsOf } from "../../../readers/plan.ts";
import { describeCounts, plural } from "../../../readers/summary.ts";
import { READY_MADE_NOTE } from "../../format.ts";
import { nameOf } from "../../picked-files.ts";
import { unstored } from "../../state/filters.ts";
import type { Reading } from "../../state/revisions.ts";
import { model, type Shown, shownOwn } from "../../state/shown.ts";
import { draft } from "../../state/training.ts";
import { unlabelledIn } from "../../state/unlabelled.ts";
import { FilterList } from "../filters/FilterList.tsx";
import { Offer } from "../labelled/Offer.tsx";
import { Labellings } from "../queue/Labellings.tsx";
import { LabelOffer, ReviewOffer } from "../queue/offers.tsx";
import { StepHeading } from "../steps.tsx";
import { Choosers } from "./Choosers.tsx";
import { WhatWasRead } from "./WhatWasRead.tsx";

const SPAM_CSV_PAGE = "https://www.kaggle.com/datasets/uciml/sms-spam-collection-dataset";

function DropZone(): JSX.Element {
  return (
    <div class="stack drop-zone">
      <div>
        <h3>Drop spam.csv here</h3>
        <p class="hint">
          Or any table of messages, with labels or without, a spreadsheet, a mailbox, a folder, a
          zip or a saved .spamlab model.
        </p>
      </div>
      <Choosers isFirst />
      <p class="hint">
        spam.csv is the{" "}
        <a href={SPAM_CSV_PAGE} rel="noreferrer">
          SMS Spam Collection
        </a>
        . “Ham” means a good message.
      </p>
    </div>
  );
}

function FirstDraft({ reading }: { reading: Reading }): JSX.Element {
  const counts = countsOf(reading.plan.entries);
  return (
    <div>
      <h3>
        <bdi>{nameOf(reading.input.files)}</bdi>
      </h3>
      <p class="hint">
        {Object.values(counts).some(Boolean)
          ? `So far, ${describeCounts(counts)}`
          : "Not trained yet"}
      </p>
    </div>
  );
}

/** Where the filter on screen came from, and what of it will last. */
function Origin({ of: { overview, reading, filterId } }: { of: Shown }): JSX.Element {
  const { spam = 0, ham = 0 } = model.value ?? {};
  const learned = plural(spam + ham, "message");
  const { teaching } = overview;
  const [through, taught] = [teaching?.through, teaching && describeCounts(teaching.counts)];
  return (
    <p class="hint">
      {overview.training && `${describeCounts(overview.training.counts)}. `}
      {through === "labelling" && (
        <>
          Made from your labels in <bdi>{teaching?.name}</bdi> ({taught}), starting from the
          ready-made filter ({READY_MADE_NOTE}).{" "}
        </>
      )}
      {through === "review" && (
        <>
          Trained on all of <bdi>{teaching?.name}</bdi>, with its labels as you mended them (
          {taught}).{" "}
        </>
      )}
      {teaching && !through && (
        <>
          Taught <bdi>{teaching.name}</bdi> ({taught}), it has now learned {learned}. The earlier
          filter was not changed, so to undo this, delete this copy.{" "}
        </>
      )}
      {!overview.training && !teaching && `Trained earlier, on ${learned}. `}
      {overview.training &&
        !reading &&
        "The messages are not stored. Add the same file to find this filter again. "}
      {unstored.value.has(filterId) && (
        <strong>
          This browser does not allow storage, so this filter will be gone after a reload.{" "}
        </strong>
      )}
      <a class="jump" href="#message">
        Try a message
      </a>
    </p>
  );
}

export function DataCard(): JSX.Element {
  const reading = draft.value ?? shownOwn.value?.reading;
  const isEmpty = !shownOwn.value && !reading;
  const unlabelled = draft.value && unlabelledIn(draft.value);
  const { spam, ham } = countsOf(reading?.plan.entries ?? []);
  const hasNoLabels = Boolean(unlabelled) && spam + ham === 0;
  return (
    <section class="card data" aria-label="Data">
      <div class="row spread">
        <div>
          <StepHeading step={1} />
          {!isEmpty && (
            <p class="hint">Drop or choose new data, or a .spamlab model, to add a filter.</p>
          )}
        </div>
        {!isEmpty && <Choosers />}
      </div>
      <FilterList />
      {isEmpty && <DropZone />}
      {shownOwn.value ? (
        <Origin of={shownOwn.value} />
      ) : (
        reading && <FirstDraft reading={reading} />
      )}
      {unlabelled && <LabelOffer input={unlabelled} isFirst={hasNoLabels} />}
      {reading && <WhatWasRead reading={reading} isQuiet={hasNoLabels} />}
      {reading && !draft.value && <ReviewOffer input={reading.input} />}
      {reading && <Offer reading={reading} />}
      <Labellings />
    </section>
  );
}
