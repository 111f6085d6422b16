import { existsSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  publicDir: "../../public",
  define: { HAS_LOCAL_SPAM_CSV: existsSync(new URL("../../public/spam.csv", import.meta.url)) },
  worker: { format: "es" },
  build: { outDir: "../../dist/site", emptyOutDir: true, target: "es2023", modulePreload: false },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        inlineWorkboxRuntime: true,
        skipWaiting: true,
        clientsClaim: true,
        navigateFallback: null,
        // The data sets are large, so they are kept only once they have been asked for.
        runtimeCaching: [{ urlPattern: /\.(bin|csv)$/, handler: "NetworkFirst" }],
      },
    }),
  ],
});
