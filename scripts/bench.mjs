import { spawnSync } from "node:child_process";
import { findChromium } from "./lib/browser.mjs";
import { build } from "./lib/build.mjs";
import { main, root } from "./lib/process.mjs";
import { referenceEnvironment } from "./lib/toolchain.mjs";

await main(async () => {
  build();
  const env = { ...referenceEnvironment(), SPAMLAB_CHROMIUM: await findChromium() };
  const args = ["tests/bench/main.mjs", ...process.argv.slice(2)];
  const { status } = spawnSync(process.execPath, args, { cwd: root, env, stdio: "inherit" });
  process.exitCode = status ?? 1;
});
