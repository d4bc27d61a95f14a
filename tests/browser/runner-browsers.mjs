// One small interface over three browsers: `goto(url)`, `evaluate(function, argument)` and `close()`.
// Playwright cannot drive the system's Firefox or WebKit; Puppeteer and WebDriver can.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumOptions, firefoxOptions, firefoxPath, webKitPaths } from "../support/browsers.mjs";
import { listen } from "./runner-site.mjs";

const SCRIPT_LIMIT_MS = 600_000;

async function firstPageOf(browser) {
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: SCRIPT_LIMIT_MS }),
    evaluate: (script, argument) => page.evaluate(script, argument),
    close: () => browser.close(),
  };
}

async function openWebKit() {
  const paths = webKitPaths();
  const xvfb = spawn(paths.xvfb, ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(xvfb.stdout, "data");
  const placeholder = await listen(() => {});
  placeholder.close();
  const { url } = placeholder;
  const driver = spawn(paths.driver, [`--port=${new URL(url).port}`], {
    env: { ...process.env, DISPLAY: `:${Number(display)}` },
    stdio: "ignore",
  });
  const stop = () => driver.kill() && xvfb.kill();

  async function command(method, path, body) {
    const response = await fetch(url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => command("GET", "/status")).toPass({ timeout: 30_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: SCRIPT_LIMIT_MS } } };
    const session = `/session/${(await command("POST", "/session", { capabilities })).sessionId}`;
    return {
      goto: (url) => command("POST", `${session}/url`, { url }),
      evaluate: (script, argument = null) =>
        command("POST", `${session}/execute/sync`, {
          script: `return (${script})(arguments[0])`,
          args: [argument],
        }),
      close: () => command("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const BROWSERS = {
  Chromium: {
    find: chromiumOptions,
    open: async () => firstPageOf(await chromium.launch(chromiumOptions())),
  },
  Firefox: {
    find: firefoxPath,
    async open() {
      return firstPageOf(
        await puppeteer.launch({ ...firefoxOptions(), protocolTimeout: SCRIPT_LIMIT_MS }),
      );
    },
  },
  WebKit: { find: webKitPaths, open: openWebKit },
};
