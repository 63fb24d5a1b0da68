// A win's result, to share. It spoils nothing.

import { h } from "../core/dom.js";
import { openDialog } from "./dialog.js";
import { copyButton, reach, sendButton } from "./share.js";

/** @import { Page } from "../page.js" */

/** @param {Page} page */
export async function openResult({ state, requests }) {
  const { game, day, deal } = state.table;
  const link = new URL(
    `./?${new URLSearchParams({ game, deal: day ?? deal ?? "" })}`,
    location.href,
  );
  const text = h("textarea", { readonly: true, rows: 6, "aria-label": "Your result" });
  const buttons = h("div", { class: "buttons" });
  text.value = "Working out your accuracy…";
  openDialog("Share your result", "share", text, h("p", { class: "reach" }, reach()), buttons);
  /** @type {{said: string} | null} */
  const result = await requests.consult("result_to_share");
  text.value = result ? `${result.said}\n${link}` : "Your result could not be worked out.";
  if (result)
    buttons.append(
      copyButton("Copy result", text),
      sendButton("result", { text: text.value }) || "",
    );
}
