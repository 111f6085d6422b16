import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { showProblem } from "./jobs.ts";
import { ask, type Question, shown } from "./shown.ts";

/**
 * The worker's answer, asked again when `inputs` or the view change. An answer about another run is
 * never given. While one question is out, only the latest of the rest waits.
 */
export function useAnswer<T>(question: Question<T> | undefined, inputs: unknown[]): T | undefined {
  const [last, setLast] = useState<{ run?: string; answer?: T }>({});
  const line = useRef({ next: undefined as Question<T> | undefined, isBusy: false }).current;

  useLayoutEffect(() => {
    line.next = question ?? (async () => undefined as T);
    if (line.isBusy) return;
    line.isBusy = true;
    (async () => {
      for (let asked = line.next; asked; asked = line.next) {
        line.next = undefined;
        const run = shown.value?.view.run;
        setLast({ run, answer: await ask(asked).catch((error) => void showProblem(error)) });
      }
      line.isBusy = false;
    })();
  }, [shown.value, ...inputs]);

  return question && last.run === shown.value?.view.run ? last.answer : undefined;
}
