import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../support/site.mjs";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../build/playwright",
  reporter: "list",
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 8_000 },
  use: { launchOptions: chromiumOptions, permissions: ["clipboard-read", "clipboard-write"] },
});
