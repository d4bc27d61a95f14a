// Finds the browsers that the system has; nothing is downloaded.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] || paths.find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path`);
  return path;
}

// Chromium draws its own toolbar as web pages, which cost more CPU for each window than our page.
// Only the last --disable-features counts, so Playwright's own list is repeated.
const DISABLED_FEATURES = `
  InitialWebUI WebUIReloadButton WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup
  PreloadTopChromeWebUI

  AvoidUnnecessaryBeforeUnloadCheckSync BoundaryEventDispatchTracksNodeRemoval HttpsUpgrades
  DestroyProfileOnBrowserClose DialMediaRouteProvider GlobalMediaControls LensOverlay MediaRouter
  PaintHolding ThirdPartyStoragePartitioning Translate RenderDocument OptimizationHints`;

export const chromiumOptions = () => ({
  executablePath: find("CHROMIUM", "chromium", "google-chrome"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    `--disable-features=${DISABLED_FEATURES.trim().split(/\s+/)}`,
  ],
});

export const firefoxPath = () => find("FIREFOX", "firefox-esr", "firefox");

export const webKitPaths = () => ({
  driver: find("WEBKIT_DRIVER", "WebKitWebDriver"),
  xvfb: find("XVFB", "Xvfb"),
});

// Why an optional browser's tests must be skipped, or "". CI skips nothing.
export function reasonToSkip(findPaths) {
  try {
    findPaths();
    return "";
  } catch (error) {
    if (process.env.CI) throw error;
    return error.message;
  }
}

// The window is sized, since Firefox 140 lacks a command that Puppeteer's viewport needs.
export const firefoxOptions = () => ({
  browser: "firefox",
  executablePath: firefoxPath(),
  defaultViewport: null,
  args: ["--width=1366", "--height=768"],
});
