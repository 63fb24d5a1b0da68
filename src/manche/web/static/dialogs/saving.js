// Handing a file to the player.

import { h } from "../core/dom.js";
import { labels } from "../core/labels.js";
import { confirm } from "./dialog.js";

/** On an iPhone's Home Screen, where a download may save nothing and not say so. */
export function isAppleApp() {
  return "standalone" in navigator && Boolean(navigator.standalone);
}

/**
 * False if the player calls it off.
 * @type {(name: string, content: BlobPart, type?: string) => Promise<boolean>}
 */
export async function saveFile(name, content, type = "text/plain") {
  const file = new File([content], name, { type });
  if (isAppleApp() && navigator.canShare?.({ files: [file] })) return share(file);
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** @type {(file: File) => Promise<boolean>} */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return false;
    // The sheet opens only just after a press, and making the file may have taken too long.
    return (await confirm({ ...labels.fileReady, text: file.name })) && share(file);
  }
}
