import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const MANUAL = fileURLToPath(new URL("../../scripts/manual.mjs", import.meta.url));

/** The files of the first report, then that of the first verdict, then the rest. */
const urgency = (url: string): number =>
  /^assets\/(index|main|core)-/.test(url) ? 2 : Number(url.endsWith(".spamlab"));

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  publicDir: "../../public",
  define: { HAS_LOCAL_SPAM_CSV: existsSync(new URL("../../public/spam.csv", import.meta.url)) },
  resolve: {
    alias: { "#wasm": fileURLToPath(new URL("worker/wasm-from-url.ts", import.meta.url)) },
  },
  worker: { format: "es" },
  build: { outDir: "../../dist/site", emptyOutDir: true, target: "es2023", modulePreload: false },
  plugins: [
    // The offline copy lists the files that are there when the bundle closes.
    { name: "manual", writeBundle: () => void execFileSync(process.execPath, [MANUAL]) },
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,png,spamlab}"],
        inlineWorkboxRuntime: true,
        skipWaiting: true,
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        // This would also delete the cache of a copy of the site in a folder below.
        cleanupOutdatedCaches: false,
        // Files are fetched one by one, so the rest cannot compete with those of the first report.
        manifestTransforms: [
          (files) => ({ manifest: files.toSorted((a, b) => urgency(b.url) - urgency(a.url)) }),
        ],
      },
    }),
  ],
});
