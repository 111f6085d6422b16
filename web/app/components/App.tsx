import type { JSX } from "preact";
import { openData } from "../state/actions.ts";
import { overview } from "../state/session.ts";
import { DataCard } from "./data/DataCard.tsx";
import { Footer } from "./Footer.tsx";
import { Notices } from "./Notices.tsx";
import { Panels } from "./panels/Panels.tsx";
import { Quality } from "./quality/Quality.tsx";
import { TryMessage } from "./try/TryMessage.tsx";
import { useFileDrop } from "./use-file-drop.ts";

export function App(): JSX.Element {
  const { isOver, handlers } = useFileDrop((files) => openData(files));
  const hasModels = Boolean(overview.value);
  return (
    <div class={`page${hasModels ? "" : " empty"}${isOver ? " dropping" : ""}`} {...handlers}>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="30" height="30" />
          spamlab
        </h1>
        <p>A spam filter that trains in your browser. No message leaves it.</p>
      </header>
      <main>
        <DataCard />
        <Notices />
        <div class="columns">
          <TryMessage />
          {hasModels && <Quality />}
        </div>
        {hasModels && <Panels />}
      </main>
      <Footer />
    </div>
  );
}
