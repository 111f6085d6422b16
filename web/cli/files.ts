import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { chmod, chown, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { SpamlabError } from "../engine/errors.ts";
import { isStdin, STDIN_NAME } from "./stdin.ts";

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

interface FileKind {
  name: string;
  start: RegExp;
}

export const MODEL_FILE: FileKind = { name: "a model", start: /^SPAMLAB\W/ };
export const PREDICTIONS_FILE: FileKind = {
  name: "a predictions file",
  start: /^\uFEFF?text,y_test,y_pred,probability/,
};

function startOf(path: string): string {
  const [file, start] = [openSync(path, "r"), Buffer.alloc(64)];
  readSync(file, start);
  closeSync(file);
  return start.toString();
}

/** A slip such as `-o *.csv` must not cost anyone their data, so a file replaces only its own kind. */
export function requireReplaceable(path: string, kind: FileKind, inputs: string[]): void {
  let problem: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing?.isFile() || existing.size === 0) return;
    const isSame = (input: string): boolean => {
      const { dev, ino } = isStdin(input) || input === STDIN_NAME ? fstatSync(0) : statSync(input);
      return dev === existing.dev && ino === existing.ino;
    };
    if (inputs.some(isSame)) problem = "it is one of the files to read";
    else if (!kind.start.test(startOf(path))) problem = `it is not ${kind.name}`;
  } catch (error) {
    failure("write", path)(error as Error);
  }
  if (problem)
    throw new SpamlabError(`Will not replace ${path}: ${problem}. Choose another name.`, "setting");
}

/** Writes a file beside `target`, with its mode and owner, for `use` to move into its place. */
export async function withDraft<T>(
  target: string,
  contents: Uint8Array,
  use: (draft: string) => Promise<T>,
): Promise<T> {
  const existing = await stat(target).catch(() => undefined);
  // Runs in different containers may have the same process id.
  const draft = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  try {
    await writeFile(draft, contents, { flag: "wx", flush: true, mode: existing?.mode });
    if (existing) {
      // Only root may give a file away, and some file systems have neither owners nor modes.
      await chown(draft, existing.uid, existing.gid)
        .catch(() => chown(draft, -1, existing.gid))
        .catch(() => {});
      await chmod(draft, existing.mode).catch(() => {});
    }
    return await use(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A failed write leaves the earlier file whole. write-file-atomic takes a short write for done. */
export async function writeWhole(path: string, contents: Uint8Array): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device cannot be replaced by renaming.
  if (existing && !existing.isFile())
    return writeFile(path, contents).catch(failure("write", path));
  const target = existing ? await realpath(path) : path;
  await withDraft(target, contents, (draft) => rename(draft, target)).catch(failure("write", path));
}
