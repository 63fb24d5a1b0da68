// The part of Settings that moves everything to another device.

import { button, h } from "../core/dom.js";
import { base64, download } from "../core/files.js";
import { sentence } from "../core/words.js";
import { confirm } from "./confirm.js";
import { problemLine } from "./dialog.js";

/** @import { Question, Reply } from "../core/types.js" */
/** @import { Page } from "../page.js" */

const MOST_BYTES = 2 ** 27; // as in store/backup.py

/** @type {(page: Page, restored: (said: string) => void) => HTMLElement[]} */
export function backupControls({ requests }, restored) {
  const file = h("input", { type: "file", hidden: true });
  const problem = problemLine();
  /** @type {(name: string, fields?: object) => Promise<Reply & {text?: string, questions?: Question[]}>} */
  const send = async (name, fields) => {
    const reply = (await requests.inTurn(() => requests.send(name, fields))) ?? {};
    problem.textContent = reply.refusal ? sentence(reply.refusal) : "";
    return reply;
  };

  const backUp = async () => {
    const { text } = await send("backup");
    const day = new Date().toLocaleDateString("sv"); // which writes it year first
    if (text) download(`manche-backup-${day}.json`, text, "application/json");
  };

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const data = chosen.size > MOST_BYTES ? null : await base64(chosen);
    file.value = "";
    if (data === null) {
      problem.textContent = "That file cannot be read, or is too large to be a backup.";
      return;
    }
    let reply = await send("restore", { data });
    if (reply.questions) {
      const givenUp = [];
      for (const asked of reply.questions) if (await confirm(asked)) givenUp.push(asked.revision);
      reply = await send("restore", { data, givenUp });
    }
    if (reply.said) restored(reply.said);
  });

  const detail =
    "One file has your games, results and settings. Restoring adds them to those here.";
  return [
    h(
      "div",
      { class: "setting" },
      h("span", {}, h("strong", {}, "Backup"), h("small", {}, detail)),
    ),
    problem,
    h(
      "div",
      { class: "buttons" },
      file,
      button({ class: "button" }, backUp, "Back up"),
      button({ class: "button" }, () => file.click(), "Restore"),
    ),
  ];
}
