// The part of Settings that moves everything to another device.

import { button, h } from "../core/dom.js";
import { base64 } from "../core/files.js";
import { labels } from "../core/labels.js";
import { problemLine } from "./dialog.js";
import { saveFile } from "./saving.js";

/** @import { Reply } from "../core/types.js" */
/** @import { Page } from "../page.js" */

const MOST_BYTES = 2 ** 27; // as in store/backup.py

/** @type {(page: Page) => Promise<Reply & {saved?: boolean}>} */
export async function backUp({ requests }) {
  /** @type {Reply & {text?: string}} */
  const reply = (await requests.inTurn(() => requests.send("backup"))) ?? {};
  const name = `manche-backup-${new Date().toLocaleDateString("sv")}.json`; // the year comes first
  const saved = reply.text ? await saveFile(name, reply.text, "application/json") : false;
  return { ...reply, saved };
}

/** @type {(page: Page, restored: (said: string) => void) => HTMLElement[]} */
export function backupControls(page, restored) {
  const { requests } = page;
  const file = h("input", { type: "file", hidden: true });
  const problem = problemLine();
  const save = async () => {
    const { refusal, said } = await backUp(page);
    problem.textContent = refusal ?? said ?? "";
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
    const { said, refusal } =
      (await requests.inTurn(() => requests.send("restore", { data }))) ?? {};
    problem.textContent = refusal ?? "";
    if (said) restored(said);
  });

  /** @param {string} name */
  const saveAside = async (name) => {
    const { data } = (await requests.lookUp("set_aside", { name })) ?? {};
    const bytes = data && Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    if (bytes) saveFile(name, bytes, "application/octet-stream");
  };
  const aside = h("div", { class: "set-aside" });
  requests.lookUp("set_aside").then((/** @type {{names: string[]} | null} */ found) => {
    if (!found?.names.length) return;
    const links = found.names.map((name) => button({ class: "link" }, () => saveAside(name), name));
    aside.append(h("strong", {}, labels.keptFiles), h("small", {}, labels.aboutKeptFiles));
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
      button({ class: "button" }, save, labels.backUp),
      button({ class: "button" }, () => file.click(), labels.restore),
    ),
    aside,
  ];
}
