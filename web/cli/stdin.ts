import { fstatSync } from "node:fs";
import { isatty } from "node:tty";
import { SpamlabError } from "../engine/errors.ts";
import type { Bytes, Source } from "../readers/source.ts";

export const STDIN_NAME = "standard input";

/** Node gives a child a socket, which /dev/stdin cannot open, so that path is not opened either. */
export const isStdin = (path: string): boolean => path === "-" || path === "/dev/stdin";

let isTaken = false;

export function stdinSource(): Source {
  if (isTaken) throw new SpamlabError("Standard input can be read only once.", "setting");
  if (isatty(0)) {
    throw new SpamlabError(
      "Standard input is a terminal. Pipe the input in, or add < FILE.",
      "setting",
    );
  }
  isTaken = true;
  const stats = fstatSync(0);
  if (stats.isDirectory()) throw new SpamlabError("Standard input is a folder. Give its path.");
  const chunks = (): AsyncIterable<Bytes> => process.stdin;
  return { name: STDIN_NAME, size: stats.isFile() ? stats.size : 0, chunks };
}
