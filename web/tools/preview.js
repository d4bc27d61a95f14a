// What a chat app or a search engine shows for a link to the page: Open Graph tags and a picture.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PICTURE = "preview.png";

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * Puts the picture into the site, and returns the tags for the page's head. They are in Korean,
 * as crawlers run no script.
 * @param {string} siteDir
 * @param {string} publicUrl "" if unknown. Most apps show the picture only by its full address.
 */
export function buildPreview(siteDir, publicUrl) {
  copyFileSync(new URL(`../${PICTURE}`, import.meta.url), join(siteDir, PICTURE));
  const catalogue = new URL("../../core/words/ko/page.json", import.meta.url);
  const words = JSON.parse(readFileSync(catalogue, "utf8"));
  // No og:url: an app would take it for the link's target, and lose the game after the "#".
  return [
    ["name", "description", words["page.description"]],
    ["property", "og:type", "website"],
    ["property", "og:title", words["page.title"]],
    ["property", "og:description", words["page.description"]],
    ["property", "og:image", publicUrl ? new URL(PICTURE, publicUrl).href : PICTURE],
    ["name", "twitter:card", "summary_large_image"],
  ]
    .map(([kind, key, content]) => `<meta ${kind}="${key}" content="${escaped(content)}">`)
    .join("\n");
}
