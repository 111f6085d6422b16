import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../support/site.mjs";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../build/playwright",
  reporter: "list",
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromiumOptions, permissions: ["clipboard-read", "clipboard-write"] },
});
