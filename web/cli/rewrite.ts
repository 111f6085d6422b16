// Changes a file that other runs may be changing too.

import { constants, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { access, realpath, stat } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { SpamlabError } from "../engine/errors.ts";
import { failure, readWhole, withDraft } from "./files.ts";

const PAUSE_MS = 20;
/** A lock is held for one read and one rename, so one this old was left by a run that was killed. */
const ABANDONED_MS = 10_000;

export async function requireRewritable(path: string): Promise<void> {
  if (!(await stat(path).catch(failure("read", path))).isFile())
    throw new SpamlabError(`Cannot rewrite ${path}: it is not a regular file.`);
  await access(path, constants.W_OK).catch(failure("write", path));
}

/** Only the work in between is guarded, so Ctrl+C during a long change leaves no lock behind. */
async function locked<T>(lock: string, work: () => T): Promise<T> {
  for (const start = Date.now(); ; await setTimeout(PAUSE_MS)) {
    try {
      writeFileSync(lock, "", { flag: "wx" });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const made = (await stat(lock).catch(() => undefined))?.mtimeMs ?? start;
    if (Date.now() - Math.min(made, start) > ABANDONED_MS)
      throw new Error(`${lock} is in the way. Delete it if no other spamlab is running`);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** If another run replaces the file first, `change` is made again, to what that run wrote. */
export async function rewrite(
  path: string,
  change: (contents: Uint8Array) => Promise<Uint8Array>,
): Promise<void> {
  for (let isDone = false; !isDone; ) {
    const target = await realpath(path).catch(failure("read", path));
    const before = await readWhole(target);
    isDone = await withDraft(target, await change(before), (draft) =>
      locked(`${target}.lock`, () => {
        const isUnchanged = readFileSync(target).equals(before);
        if (isUnchanged) renameSync(draft, target);
        return isUnchanged;
      }),
    ).catch(failure("write", path));
  }
}
