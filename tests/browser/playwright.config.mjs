import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.mjs";

export default defineConfig({
  testMatch: "*.spec.mjs",
  outputDir: "../../build/browser-results",
  reporter: "dot",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    actionTimeout: 15_000,
  },
});
