// The part of Settings that moves everything to another device.

import { button, h } from "../core/dom.js";
import { base64, download } from "../core/files.js";
import { labels } from "../core/labels.js";
import { problemLine } from "./dialog.js";

/** @import { Reply } from "../core/types.js" */
/** @import { Page } from "../page.js" */

const MOST_BYTES = 2 ** 27; // as in store/backup.py

/** @type {(page: Page, restored: (said: string) => void) => HTMLElement[]} */
export function backupControls({ requests }, restored) {
  const file = h("input", { type: "file", hidden: true });
  const problem = problemLine();
  /** @type {(name: string, fields?: object) => Promise<Reply & {text?: string}>} */
  const send = async (name, fields) => {
    const reply = (await requests.inTurn(() => requests.send(name, fields))) ?? {};
    problem.textContent = reply.refusal ?? "";
    return reply;
  };

  const backUp = async () => {
    const { text, said } = await send("backup");
    if (said) problem.textContent = said;
    const day = new Date().toLocaleDateString("sv"); // which writes it year first
    if (text) download(`manche-backup-${day}.json`, text, "application/json");
  };

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const data = chosen.size > MOST_BYTES ? null : await base64(chosen);
    file.value = "";
    if (data === null) {
      problem.textContent = labels.notABackup;
      return;
    }
    const { said } = await send("restore", { data });
    if (said) restored(said);
  });

  /** @param {string} name */
  const saveAside = async (name) => {
    const { data } = (await requests.lookUp("set_aside", { name })) ?? {};
    const bytes = data && Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    if (bytes) download(name, bytes, "application/vnd.sqlite3");
  };
  const aside = h("div", { class: "set-aside" });
  requests.lookUp("set_aside").then((/** @type {{names: string[]} | null} */ found) => {
    if (!found?.names.length) return;
    const links = found.names.map((name) => button({ class: "link" }, () => saveAside(name), name));
    aside.append(h("strong", {}, labels.damagedSaves), h("small", {}, labels.aboutDamagedSaves));
    aside.append(...links);
  });

  const about = h("span", {}, h("strong", {}, labels.backup), h("small", {}, labels.aboutBackup));
  return [
    h("div", { class: "setting" }, about),
    problem,
    h(
      "div",
      { class: "buttons" },
      file,
      button({ class: "button" }, backUp, labels.backUp),
      button({ class: "button" }, () => file.click(), labels.restore),
    ),
    aside,
  ];
}
