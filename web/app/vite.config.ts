import { existsSync } from "node:fs";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  publicDir: "../../public",
  define: { HAS_LOCAL_SPAM_CSV: existsSync(new URL("../../public/spam.csv", import.meta.url)) },
  worker: { format: "es" },
  build: { outDir: "../../dist/site", emptyOutDir: true, target: "es2023", modulePreload: false },
});
