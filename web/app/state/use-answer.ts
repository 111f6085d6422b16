import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "./actions.ts";
import { showProblem } from "./jobs.ts";
import type { Ask } from "./lab-worker.ts";
import { session } from "./session.ts";

/**
 * The worker's answer, asked again when `inputs` or the session change. While one question is out,
 * only the latest of the rest waits, so fast typing never builds a queue.
 */
export function useAnswer<T>(question: Ask<T> | undefined, inputs: unknown[]): T | undefined {
  const [answer, setAnswer] = useState<T | undefined>(undefined);
  const line = useRef({ next: undefined as Ask<T> | undefined, isBusy: false }).current;

  useLayoutEffect(() => {
    line.next = question ?? (async () => undefined as T);
    if (line.isBusy) return;
    line.isBusy = true;
    (async () => {
      for (let asked = line.next; asked; asked = line.next) {
        line.next = undefined;
        setAnswer(await ask(asked).catch((error) => void showProblem(error)));
      }
      line.isBusy = false;
    })();
  }, [session.value, ...inputs]);

  return question && answer;
}
