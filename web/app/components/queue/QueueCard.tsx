// Nothing above the buttons changes its height, so they stay under a thumb.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { plural } from "../../../readers/summary.ts";
import { READY_MADE_NOTE } from "../../format.ts";
import type { Labelling } from "../../labelling.ts";
import { showQueue, unstoredLabellings } from "../../state/labellings.ts";
import {
  downloadTable,
  followAnswers,
  gauge,
  makeFilter,
  markSeen,
  turn,
} from "../../state/queue.ts";
import type { Asked } from "../../worker/queue/desk.ts";
import { Discard } from "./Discard.tsx";
import { Keys } from "./Keys.tsx";
import { Standing } from "./Standing.tsx";
import "../../styles/queue.css";

const NAMES = { spam: "spam", ham: "not spam" };

function Text({ asked: { from, text, leftOut } }: { asked: Asked }): JSX.Element {
  return (
    <>
      {from && (
        <p class="hint">
          From <bdi>{from}</bdi>
        </p>
      )}
      <p dir="auto">{text.trim().replace(/\n\s*\n/g, "\n\n")}</p>
      {leftOut > 0 && <p class="hint">…and {plural(leftOut, "more character")}</p>}
    </>
  );
}

/** The filter's guess is not shown while labelling, since it would sway the answers that measure it. */
function Ask({ asked }: { asked?: Asked }): JSX.Element {
  if (asked?.probability !== undefined) {
    const given = asked.question.guess === "spam" ? "ham" : "spam";
    return (
      <p class="clip">
        The file says <strong>{NAMES[given]}</strong>. Is it?
      </p>
    );
  }
  return (
    <p class="clip" aria-live="polite">
      {asked && "Is this spam? "}
      {asked && gauge.value?.hasSettled && <span class="use">You can stop now</span>}
    </p>
  );
}

function ending({ kind, size }: Labelling): string {
  if (kind === "labelling") return "There is nothing left to ask.";
  return size === 0 ? "No label looks wrong." : "That was the last suspect label.";
}

export function QueueCard({ labelling }: { labelling: Labelling }): JSX.Element {
  const { id, name, kind, answers } = labelling;
  const now = turn.value;
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    box.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    return followAnswers(labelling);
  }, []);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
    const frame = requestAnimationFrame(() => markSeen(now));
    return () => cancelAnimationFrame(frame);
  }, [now]);
  const isReview = kind === "review";
  const canTrain =
    isReview || ["spam", "ham"].every((one) => answers.some(({ label }) => label === one));
  const last = now?.answers.at(-1);

  return (
    <section class="card queue" aria-label="Queue">
      <div class="title">
        <h2 class="clip">
          {isReview ? "Review" : "Label"} <bdi>{name}</bdi>
        </h2>
        <button type="button" onClick={() => showQueue()}>
          Close
        </button>
      </div>
      <div class="asking">
        <Ask asked={now?.asked} />
        <section
          ref={box}
          class="asked"
          aria-label="Message to label"
          aria-live="polite"
          aria-busy={now?.answers !== answers}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus
          tabIndex={0}
        >
          {now?.asked ? (
            <Text asked={now.asked} />
          ) : (
            <p class="hint">{now ? ending(labelling) : "Getting the messages ready…"}</p>
          )}
        </section>
        <Keys canAnswer={Boolean(now?.asked)} canUndo={answers.length > 0} />
        <p class="hint clip">
          {last && (
            <>
              {last.label ? `You said ${NAMES[last.label]}` : "You skipped"}: <bdi>{now?.last}</bdi>
            </>
          )}
        </p>
      </div>
      <Standing labelling={labelling} turn={now} />
      <div class="row">
        <button
          type="button"
          class={now && (!now.asked || gauge.value?.hasSettled) ? "primary" : ""}
          disabled={!canTrain}
          onClick={makeFilter}
        >
          Make the filter
        </button>
        <button type="button" onClick={downloadTable}>
          Download the table
        </button>
        {!canTrain && <span class="hint">Your labels count once there is one of each kind.</span>}
      </div>
      <p class="hint">
        {isReview
          ? "The table has your changes, beside each row’s number and original label."
          : `The filter builds on the ready-made one (${READY_MADE_NOTE}). The table has every row, labelled by you or by the filter.`}{" "}
        <a href="manual/labelling.html">More in the manual</a>
      </p>
      <div class="row">
        <p class="hint">
          {unstoredLabellings.value.has(id) ? (
            <strong>
              This browser would not store this work, so it will be gone after a reload.
            </strong>
          ) : (
            "These messages and your answers are stored in this browser."
          )}
        </p>
        <Discard id={id} />
      </div>
    </section>
  );
}
