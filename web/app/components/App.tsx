import type { JSX } from "preact";
import { problem, results } from "../state/session.ts";
import { DataPicker } from "./DataPicker.tsx";
import { Quality } from "./Quality.tsx";
import { TryMessage } from "./TryMessage.tsx";

export function App(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <h1>spamlab</h1>
        <p>A spam filter that trains in your browser. No message leaves it.</p>
      </header>
      <main>
        <DataPicker />
        {problem.value && (
          <p class="problem" role="alert">
            {problem.value}
          </p>
        )}
        <div class="columns">
          <TryMessage />
          {results.value && <Quality results={results.value} />}
        </div>
      </main>
    </>
  );
}
