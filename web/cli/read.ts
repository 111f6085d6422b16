import { type LabelledMessages, readLabelled } from "../readers/index.ts";
import { readWhole } from "./files.ts";
import { note } from "./terminal.ts";

export async function readPaths(paths: string[]): Promise<LabelledMessages> {
  const name = paths[0] as string;
  const read = await readLabelled({ name, bytes: () => readWhole(name) });
  note(
    `Read ${read.counts.spam} spam and ${read.counts.ham} ham, and skipped ${read.counts.skipped} rows.`,
  );
  return read;
}
