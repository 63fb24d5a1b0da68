// Links and records: getting a game out, and bringing one in.

import { button, h } from "../core/dom.js";
import { sentence } from "../core/words.js";
import { open as openGame } from "../games.js";
import { openDialog, problemLine } from "./dialog.js";

/** @import { Page } from "../page.js" */

/** @param {Page} page */
export async function openShare(page) {
  const { state, requests } = page;
  /** @type {{text: string, mostBytes: number} | null} */
  const record = await requests.lookUp("record");
  if (!record) return;
  const { game, deal, title } = state.shown;
  const address = deal && new URL(`./?${new URLSearchParams({ game, deal })}`, location.href).href;
  const link = h("input", { readonly: true, value: address, "aria-label": "Link to this deal" });
  const text = h(
    "textarea",
    { readonly: true, rows: 4, "aria-label": "Record of this game" },
    record.text,
  );
  const pasted = h("textarea", {
    rows: 3,
    "aria-label": "Record to open",
    placeholder: "Paste a record here",
    spellcheck: "false",
  });
  const file = h("input", { type: "file", hidden: true });
  const problem = problemLine();
  const name = `${title}-${deal ?? "layout"}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

  /** @type {(data: Blob | undefined) => Promise<void>} */
  const open = async (data) => {
    if (!data) return;
    if (data.size > record.mostBytes) {
      problem.textContent = `A record may hold at most ${record.mostBytes.toLocaleString("en")} bytes.`;
      return;
    }
    const encoded = await base64(data);
    const reply =
      encoded === null
        ? { refusal: "That file cannot be read" }
        : await openGame(page, "open_record", { data: encoded });
    problem.textContent = reply?.refusal ? sentence(reply.refusal) : "";
    file.value = "";
    if (!reply || reply.refusal) return;
    dialog.close();
  };
  file.addEventListener("change", () => open(file.files?.[0]));

  const dialog = openDialog(
    "Share or open a game",
    "share",
    address && h("h3", {}, "Link to this deal"),
    address && h("div", { class: "row" }, link, copyButton("Copy link", link)),
    h("h3", {}, "Record of this game"),
    text,
    h(
      "div",
      { class: "buttons" },
      copyButton("Copy record", text),
      button({ class: "button" }, () => download(`${name}.txt`, record.text), "Download"),
    ),
    h("h3", {}, "Open a record"),
    pasted,
    problem,
    h(
      "div",
      { class: "buttons" },
      file,
      button({ class: "button" }, () => file.click(), "Choose a file"),
      button({ class: "button primary" }, () => open(new Blob([pasted.value])), "Open"),
    ),
  );
}

/** @type {(label: string, field: HTMLInputElement | HTMLTextAreaElement) => HTMLElement} */
function copyButton(label, field) {
  const copy = async () => {
    let copied = true;
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      // Over the local network the page is not a secure context, and has only the old way.
      field.select();
      copied = document.execCommand("copy");
    }
    element.textContent = copied ? "Copied" : "Selected";
    setTimeout(() => (element.textContent = label), 1600);
  };
  const element = button({ class: "button", "aria-live": "polite" }, copy, label);
  return element;
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The bytes as they are: the server works out their encoding.
 * @type {(data: Blob) => Promise<string | null>}
 */
function base64(data) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(data);
  });
}
