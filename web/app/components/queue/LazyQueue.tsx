import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Labelling } from "../../labelling.ts";
import { showProblem } from "../../state/jobs.ts";
import { showQueue } from "../../state/labellings.ts";

/** Most visits open no queue, so its code comes only when one does. */
export function LazyQueue({ labelling }: { labelling: Labelling }): JSX.Element | null {
  const [code, setCode] = useState<typeof import("./QueueCard.tsx")>();
  useEffect(() => {
    import("./QueueCard.tsx").then(setCode, () => {
      showProblem(
        new Error("The queue could not be loaded. Check the connection, and reload the page."),
      );
      showQueue();
    });
  }, []);
  return code ? <code.QueueCard key={labelling.id} labelling={labelling} /> : null;
}
