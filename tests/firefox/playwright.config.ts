import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/firefox",
  reporter: "list",
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
});
