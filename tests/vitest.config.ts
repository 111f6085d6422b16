import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    setupFiles: ["support/seed.ts"],
    testTimeout: 180_000,
    maxWorkers: "100%",
    // The tests run the built package as Node would, untransformed.
    server: { deps: { external: [/\/dist\//] } },
  },
});
