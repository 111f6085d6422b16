import { spawnSync } from "node:child_process";
import { build } from "./lib/build.mjs";
import { main, root } from "./lib/process.mjs";
import { testEnvironment } from "./lib/test-tools.mjs";

await main(async () => {
  build();
  const env = await testEnvironment();
  const args = ["tests/bench/main.mjs", ...process.argv.slice(2)];
  const { status } = spawnSync(process.execPath, args, { cwd: root, env, stdio: "inherit" });
  process.exitCode = status ?? 1;
});
