import { format } from "./lib/lint.mjs";
import { installPackages } from "./lib/packages.mjs";
import { main } from "./lib/process.mjs";

await main(() => {
  installPackages();
  format();
});
