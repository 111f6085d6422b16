import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ModelInfo } from "../../../engine/model.ts";
import { showProblem } from "../../state/jobs.ts";

const FAILED = "The comparison could not be loaded. Check the connection, and reload the page.";

export function LazyCompare({ info }: { info: ModelInfo }): JSX.Element | null {
  const [code, setCode] = useState<typeof import("./Compare.tsx")>();
  useEffect(() => {
    import("./Compare.tsx").then(setCode, () => showProblem(new Error(FAILED)));
  }, []);
  return code ? <code.Compare info={info} /> : null;
}
