// Links and records: getting a game out, and bringing one in.

import { button, h } from "../core/dom.js";
import { base64, download } from "../core/files.js";
import { sentence } from "../core/words.js";
import { open as openGame } from "../games.js";
import { findSite } from "../site/site.js";
import { openDialog, problemLine } from "./dialog.js";

/** @import { Reply } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @param {Page} page */
export async function openShare(page) {
  const { state, requests } = page;
  /** @type {{text: string, fragment: string, mostBytes: number, name: string} | null} */
  const record = await requests.lookUp("record");
  if (!record) return;
  const { game, deal, title } = state.shown;
  const address = deal && new URL(`./?${new URLSearchParams({ game, deal })}`, location.href).href;
  const whole =
    (state.replaying || state.table.moves > 0 || !deal) &&
    new URL(`./#${record.fragment}`, location.href);
  const text = h(
    "textarea",
    { readonly: true, rows: 4, "aria-label": "Record of this game" },
    record.text,
  );
  const pasted = h("textarea", {
    rows: 3,
    "aria-label": "Record to open",
    placeholder: "Paste a record, a board or a link here",
    spellcheck: "false",
  });
  const file = h("input", { type: "file", hidden: true });
  const problem = problemLine();
  const offer = h("span", {});

  /** @type {(data: Blob | undefined, game?: string) => Promise<void>} */
  const open = async (data, game) => {
    if (!data) return;
    offer.replaceChildren();
    if (data.size > record.mostBytes) {
      problem.textContent = `A record may hold at most ${record.mostBytes.toLocaleString("en")} bytes.`;
      return;
    }
    const encoded = await base64(data);
    /** @type {Reply | undefined} */
    const reply =
      encoded === null
        ? { refusal: "That file cannot be read" }
        : await openGame(page, "open_record", { data: encoded, ...(game && { game }) });
    problem.textContent = reply?.refusal ? sentence(reply.refusal) : "";
    file.value = "";
    const other = reply?.offer;
    if (other) {
      const label = `Open as ${other.title}`;
      offer.append(button({ class: "button" }, () => open(data, other.game), label));
    }
    if (!reply || reply.refusal) return;
    dialog.close();
  };
  file.addEventListener("change", () => open(file.files?.[0]));

  const dialog = openDialog(
    "Share or open a game",
    "share",
    ...(address ? linkRow("Link to this deal", "link", address, title) : []),
    ...(whole ? linkRow("Link to this game, with its moves", "game", whole.href, title) : []),
    h("p", { class: "reach" }, reach()),
    h("h3", {}, "Record of this game"),
    text,
    h(
      "div",
      { class: "buttons" },
      copyButton("Copy record", text),
      button({ class: "button" }, () => download(record.name, record.text), "Download"),
    ),
    h("h3", {}, "Open a record"),
    pasted,
    problem,
    h(
      "div",
      { class: "buttons" },
      file,
      offer,
      button({ class: "button" }, () => file.click(), "Choose a file"),
      button({ class: "button primary" }, () => open(new Blob([pasted.value])), "Open"),
    ),
  );
}

/** @type {(label: string, what: string, url: string, title: string) => HTMLElement[]} */
function linkRow(label, what, url, title) {
  const field = h("input", { readonly: true, value: url, "aria-label": label });
  const sheet = sendButton(what, { title: `Manche: ${title}`, url });
  const row = h("div", { class: "row" }, field, copyButton(`Copy ${what}`, field), sheet);
  return [h("h3", {}, label), row];
}

/**
 * For the device's share sheet, if it has one.
 * @type {(what: string, data: ShareData) => HTMLElement | false}
 */
export function sendButton(what, data) {
  // It rejects when the player closes the sheet.
  const send = () => navigator.share(data).catch(() => {});
  const label = { class: "button", "aria-label": `Send ${what}` };
  return "share" in navigator && button(label, send, "Send");
}

/** Who can open a link to this page. */
export function reach() {
  const paste = " Anyone else can paste it into “Open a record” in their own Manche.";
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) {
    return `A link opens only on this computer, while Manche runs here.${paste}`;
  }
  return findSite()
    ? "Anyone who can reach this site can open a link."
    : `A link opens only on devices on your network that have scanned Manche's code.${paste}`;
}

/** @type {(label: string, field: HTMLInputElement | HTMLTextAreaElement) => HTMLElement} */
export function copyButton(label, field) {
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
