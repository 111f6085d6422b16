import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { openLabelling } from "../state/labellings.ts";
import { isOpening, shown, shownOwn } from "../state/shown.ts";
import { draft, openFiles } from "../state/training.ts";
import { DataCard } from "./data/DataCard.tsx";
import { Footer } from "./Footer.tsx";
import { Notices } from "./Notices.tsx";
import { Use } from "./panels/Use.tsx";
import { Check } from "./quality/Check.tsx";
import { LazyQueue } from "./queue/LazyQueue.tsx";
import { StepHeading } from "./steps.tsx";
import { Corrections } from "./try/Corrections.tsx";
import { TryMessage } from "./try/TryMessage.tsx";
import { useFileDrop } from "./use-file-drop.ts";
import { useFocusRescue } from "./use-focus-rescue.ts";

function CheckAndUse(): JSX.Element {
  const check = shown.value && (
    <section class="card check-card" aria-label="Check the filter">
      <StepHeading step={2} />
      <Check />
    </section>
  );
  // The message box keeps its place in the tree, and so its focus, when another filter comes.
  return (
    <div class="columns">
      {shownOwn.value ? check : null}
      <section key="use" class="card use-card" aria-label="Use it">
        <StepHeading step={3} />
        <TryMessage />
        <Corrections />
        <Use />
      </section>
      {shownOwn.value ? null : check}
    </div>
  );
}

export function App(): JSX.Element {
  const { isOver, handlers } = useFileDrop(openFiles);
  useFocusRescue();
  // Only the first opening is waited for.
  const hasOpened = useRef(false);
  hasOpened.current ||= !isOpening.value;
  const queue = openLabelling.value;
  const layout = queue || shownOwn.value ? "" : `ready${draft.value ? "" : " no-draft"}`;
  return (
    <div class={`page${queue ? " empty" : ""}${isOver ? " dropping" : ""}`} {...handlers}>
      {hasOpened.current && (
        <>
          <header class="masthead">
            <h1>
              <img src="icon.svg" alt="" width="30" height="30" />
              spamlab
            </h1>
            <p>A spam filter that trains in your browser. No message leaves it.</p>
            <nav class="row">
              <a href="manual/index.html">Manual</a>
              <a href="manual/api.html#install">Install</a>
            </nav>
          </header>
          <main class={layout}>
            {queue ? <LazyQueue labelling={queue} /> : <DataCard />}
            <Notices />
            {!queue && <CheckAndUse />}
          </main>
          <Footer />
        </>
      )}
    </div>
  );
}
