// Links and records: getting a game out, and bringing one in.

import { button, fill, h } from "../core/dom.js";
import { base64 } from "../core/files.js";
import { filled, labels } from "../core/labels.js";
import { open as openGame } from "../games.js";
import { findSite } from "../site/site.js";
import { openDialog, problemLine } from "./dialog.js";
import { saveFile } from "./saving.js";

/** @import { Reply } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @param {Page} page */
export async function openShare(page) {
  const { state, requests } = page;
  /** @type {{text: string, fragment: string, mostBytes: number, tooLarge: string, name: string} | null} */
  const record = await requests.lookUp("record");
  if (!record) return;
  const { game, deal, title } = state.shown;
  const whole =
    (state.replaying || state.table.moves > 0 || !deal) &&
    new URL(`${location.pathname}#${record.fragment}`, location.href);
  const text = h("textarea", { readonly: true, rows: 4, "aria-label": labels.record }, record.text);
  const pasted = h("textarea", {
    rows: 3,
    "aria-label": labels.recordToOpen,
    placeholder: labels.pasteHere,
    spellcheck: "false",
  });
  const file = h("input", { type: "file", hidden: true });
  const problem = problemLine();
  const offer = h("span", {});

  /** @type {(data: Blob | undefined, game?: string) => Promise<void>} */
  const open = async (data, game) => {
    if (!data) return;
    offer.replaceChildren();
    const fits = data.size <= record.mostBytes;
    const encoded = fits ? await base64(data) : null;
    /** @type {Reply | undefined} */
    const reply =
      encoded === null
        ? { refusal: fits ? labels.unreadableFile : record.tooLarge }
        : await openGame(page, "open_record", { data: encoded, ...(game && { game }) });
    problem.textContent = reply?.refusal ?? "";
    file.value = "";
    const other = reply?.offer;
    if (other) offer.append(button({ class: "button" }, () => open(data, other.game), other.label));
    if (reply && !reply.refusal) dialog.close();
  };
  file.addEventListener("change", () => open(file.files?.[0]));

  const dialog = openDialog(
    labels.shareHeading,
    "share",
    ...(deal ? linkRow(labels.dealLink, dealLink(game, deal), title) : []),
    ...(whole ? linkRow(labels.gameLink, whole.href, title) : []),
    reach(),
    h("h3", {}, labels.record),
    text,
    h(
      "div",
      { class: "buttons" },
      copyButton(labels.copyRecord, text),
      button({ class: "button" }, () => saveFile(record.name, record.text), labels.download),
    ),
    h("h3", {}, labels.openRecord),
    pasted,
    problem,
    h(
      "div",
      { class: "buttons" },
      file,
      offer,
      button({ class: "button" }, () => file.click(), labels.chooseFile),
      button({ class: "button primary" }, () => open(new Blob([pasted.value])), labels.open),
    ),
  );
}

/** @type {(page: Page) => Promise<void>} A win's result, which gives nothing of the deal away. */
export async function openResult({ state, requests }) {
  const { game, day, deal } = state.table;
  const text = h("textarea", { readonly: true, rows: 6, "aria-label": labels.yourResult });
  const buttons = h("div", { class: "buttons" });
  text.value = labels.measuring;
  openDialog(labels.resultHeading, "share", text, reach(), buttons);
  const result = await requests.consult("result_to_share");
  text.value = result ? `${result.said}\n${dealLink(game, day ?? deal ?? "")}` : labels.noResult;
  const send = sendButton(labels.sendResult, { text: text.value });
  if (result) fill(buttons, copyButton(labels.copyResult, text), send);
}

/** @type {(game: string, deal: string) => string} */
function dealLink(game, deal) {
  return new URL(`?${new URLSearchParams({ game, deal })}`, location.href).href;
}

/** @type {(names: Record<string, string>, url: string, title: string) => HTMLElement[]} */
function linkRow({ heading, copy, send }, url, title) {
  const field = h("input", { readonly: true, value: url, "aria-label": heading });
  const sheet = sendButton(send, { title: filled(labels.linkTitle, { title }), url });
  return [h("h3", {}, heading), h("div", { class: "row" }, field, copyButton(copy, field), sheet)];
}

/**
 * For the device's share sheet, if it has one.
 * @type {(label: string, data: ShareData) => HTMLElement | false}
 */
function sendButton(label, data) {
  // It rejects when the player closes the sheet.
  const send = () => navigator.share(data).catch(() => {});
  return (
    "share" in navigator && button({ class: "button", "aria-label": label }, send, labels.send)
  );
}

/** Who can open a link to this page. */
function reach() {
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const who = local ? "computer" : findSite() ? "site" : "network";
  return h("p", { class: "reach" }, labels.reach[who]);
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
    element.textContent = copied ? labels.copied : labels.selected;
    setTimeout(() => (element.textContent = label), 1600);
  };
  const element = button({ class: "button", "aria-live": "polite" }, copy, label);
  return element;
}
