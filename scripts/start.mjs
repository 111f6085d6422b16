import { build } from "./lib/build.mjs";
import { main } from "./lib/process.mjs";

await main(async () => {
  build();
  process.argv.splice(2, 0, "serve");
  await import(new URL("../dist/cli/main.js", import.meta.url).href);
});
