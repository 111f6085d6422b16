import { load, type Model } from "../../engine/model.ts";
import { askIfBackwards } from "../../readers/backwards.ts";
import { type Content, open } from "../../readers/contents.ts";
import { type Inspection, inspect, type Purpose } from "../../readers/inspect.ts";
import type { Answers, Plan } from "../../readers/plan.ts";
import { gatheredIn } from "../../readers/sorting.ts";
import type { PickedFile } from "../picked-files.ts";
import { type OnProgress, reporter } from "./progress.ts";
import { readyFile } from "./ready.ts";
import { sourceOf } from "./sources.ts";

export interface Input {
  files: PickedFile[];
  answers: Answers;
}

export interface Planned {
  plan: Plan;
  /** The picked files behind each entry that is made of whole ones. */
  pathsOf: Map<string, string[]>;
}

function openFiles({ files, answers }: Input, onProgress: OnProgress): Promise<Content[]> {
  const report = reporter("Reading", onProgress);
  const total = files.reduce((sum, { file }) => sum + file.size, 1);
  let bytes = 0;
  return open(files.map(sourceOf), {
    encodingOf: (source) =>
      answers.get(source.name)?.encoding ?? answers.get(gatheredIn(source))?.encoding,
    onBytes(count) {
      bytes += count;
      report(bytes / total);
    },
  });
}

const MOST_WAIT_MS = 3000;

/** A stalled download must not hold up the report. */
async function loadReady(): Promise<Model> {
  const late = new Promise<never>((_, reject) => setTimeout(reject, MOST_WAIT_MS));
  return load(await Promise.race([readyFile(), late]));
}

/** Keeps the opened files, so that only other files or another encoding read them again. */
export class Inspector {
  #key = "";
  #contents: Content[] = [];
  #last: { key: string; inspection: Inspection } | undefined;

  async inspect(input: Input, purpose: Purpose, onProgress: OnProgress): Promise<Inspection> {
    const { files, answers } = input;
    const key = JSON.stringify([
      files.map(({ path, batch, file }) => [path, batch, file.size, file.lastModified]),
      [...answers].flatMap(([name, { encoding }]) => (encoding ? [name, encoding] : [])),
    ]);
    if (key !== this.#key) {
      this.#contents = await openFiles(input, onProgress);
      this.#key = key;
    }
    // Training follows at once on the plan that was just shown.
    const asked = JSON.stringify([key, purpose, answers], (_, value) =>
      value instanceof Map ? [...value] : value,
    );
    if (this.#last?.key !== asked) {
      let inspection = inspect(this.#contents, answers, purpose);
      if (purpose === "training") inspection = await askIfBackwards(inspection, answers, loadReady);
      this.#last = { key: asked, inspection };
    }
    return this.#last.inspection;
  }

  async plan(input: Input, purpose: Purpose, onProgress: OnProgress): Promise<Planned> {
    const { plan } = await this.inspect(input, purpose, onProgress);
    const entries = new Set(plan.entries.map(({ name }) => name));
    const picked = new Set(input.files.map(({ path }) => path));
    const pathsOf = new Map<string, string[]>();
    for (const { source } of this.#contents) {
      if (!picked.has(source.name)) continue;
      const name = entries.has(source.name) ? source.name : gatheredIn(source);
      const paths = pathsOf.get(name) ?? [];
      paths.push(source.name);
      pathsOf.set(name, paths);
    }
    return { plan, pathsOf };
  }
}
