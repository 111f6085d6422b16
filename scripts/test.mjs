import { join } from "node:path";
import { findChromium } from "./lib/browser.mjs";
import { build, compile } from "./lib/build.mjs";
import { lint, tidy } from "./lib/lint.mjs";
import { main, run, runPackage, StepError } from "./lib/process.mjs";
import { referenceEnvironment } from "./lib/toolchain.mjs";

/** @param {"Release" | "Sanitize"} type */
function doctest(type) {
  run(process.execPath, [join(compile("core_tests", type), "core_tests.cjs")]);
}

/** @type {Record<string, () => void | Promise<void>>} */
const stages = {
  lint,
  cpp: () => doctest("Release"),
  node: () => runPackage("vitest", ["run", "--root", "tests"], referenceEnvironment()),
  browser: async () => {
    const env = { ...referenceEnvironment(), SPAMLAB_CHROMIUM: await findChromium() };
    runPackage("playwright", ["test", "--config", "tests/browser"], env);
  },
  tidy,
};

await main(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
  if (!chosen.every((name) => Object.hasOwn(stages, name))) {
    throw new StepError(`The test stages are: ${Object.keys(stages).join(", ")}.`);
  }
  build();
  for (const name of chosen) {
    console.log(`\n== ${name}`);
    await stages[name]?.();
  }
  console.log(`\nstages: ${chosen.length} passed, 0 failed`);
});
