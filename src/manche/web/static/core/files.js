// Files, to and from the player's device.

import { h } from "./dom.js";

/** @type {(name: string, content: BlobPart, type?: string) => void} */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The bytes as they are: Python works out their encoding. Null if they cannot be read.
 * @type {(data: Blob) => Promise<string | null>}
 */
export function base64(data) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(data);
  });
}
