import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./process.mjs";

// As many as fit in 200 KB, gzipped.
const MOST_FEATURES = 40_000;

/** @returns {{ texts: string[], labels: ("spam" | "ham")[] }} what the files in messages/ hold */
export function readyMessages() {
  const found = /** @type {const} */ (["ham", "spam"]).flatMap((label) =>
    readdirSync(join(root, "messages", label))
      .filter((name) => name.endsWith(".txt"))
      .sort()
      .flatMap((name) => readFileSync(join(root, "messages", label, name), "utf8").split(/\r?\n/))
      .filter((line) => line.trim())
      .map((line) => ({ text: line.replaceAll("\\n", "\n"), label })),
  );
  return { texts: found.map(({ text }) => text), labels: found.map(({ label }) => label) };
}

/** @returns {Promise<Buffer>} the ready-made filter's model file, from the engine in dist/ */
export async function trainReady() {
  /** @param {string} name */
  const engine = (name) => import(pathToFileURL(join(root, "dist", "engine", name)).href);
  const { texts, labels } = readyMessages();
  const model = await (await engine("train.js")).train(texts, labels);
  (await engine("core.js")).core.shrink(model.handle, MOST_FEATURES);
  return Buffer.from(model.save());
}
