import { readFileSync } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { SpamlabError } from "../engine/errors.ts";

/** Says which file failed and why, without Node's codes or the name of a temporary file. */
export function failure(action: string, path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    throw new SpamlabError(`Cannot ${action} ${path}: ${cause}.`);
  };
}

export function readWhole(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return Promise.resolve()
    .then(() => readFileSync(path))
    .catch(failure("read", path));
}

/** A failed write leaves the earlier file whole. */
export async function writeWhole(
  path: string,
  contents: Uint8Array,
  inputs: string[],
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device cannot be replaced by renaming.
  if (existing && !existing.isFile())
    return writeFile(path, contents).catch(failure("write", path));
  for (const input of existing ? inputs : []) {
    const { dev, ino } = await stat(input);
    if (dev === existing?.dev && ino === existing.ino) {
      throw new SpamlabError(`Writing to ${path} would replace the messages in it.`, "setting");
    }
  }
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await writeFileAtomic(path, Buffer.from(contents)).catch(failure("write", path));
}
