import { join } from "node:path";
import { build, compile } from "./lib/build.mjs";
import { lint, tidy } from "./lib/lint.mjs";
import { main, run, runPackage, StepError } from "./lib/process.mjs";
import { firefoxEnvironment, testEnvironment } from "./lib/test-tools.mjs";

/** @param {"Release" | "Sanitize"} type */
function doctest(type) {
  run(process.execPath, [join(compile("core_tests", type), "core_tests.cjs")]);
}

/** @type {Record<string, () => void | Promise<void>>} */
const stages = {
  lint,
  cpp: () => doctest("Release"),
  sanitizers: () => doctest("Sanitize"),
  node: async () => runPackage("vitest", ["run", "--root", "tests"], await testEnvironment()),
  browser: async () =>
    runPackage("playwright", ["test", "--config", "tests/browser"], await testEnvironment()),
  firefox: () =>
    runPackage("playwright", ["test", "--config", "tests/firefox"], firefoxEnvironment()),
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
