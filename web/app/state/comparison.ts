// A student's own results. They stay while settings and filters change, and are never stored.

import { signal } from "@preact/signals";
import type { PickedFile } from "../picked-files.ts";
import { forgettings } from "./filters.ts";

export const theirResults = signal<PickedFile | undefined>(undefined);

/** Files that came as data, of which one looks like results. The user says which it is. */
export const doubted = signal<{ files: PickedFile[]; results: PickedFile } | undefined>(undefined);

forgettings.subscribe(() => {
  theirResults.value = undefined;
  doubted.value = undefined;
});
