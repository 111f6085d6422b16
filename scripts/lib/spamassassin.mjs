import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";

const folder = join(root, "node_modules", "@stdlib", "datasets-spam-assassin", "data");

/** @returns {{ path: string, label: "spam" | "ham" }[]} the raw e-mails of the public corpus */
export function spamAssassinFiles() {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /^[\w-]+[\\/].*\.txt$/.test(name))
    .sort()
    .map((name) => ({ path: join(folder, name), label: name.startsWith("spam") ? "spam" : "ham" }));
}
