// The transport to a server. It never repeats a request, so no move can be made twice.

import { labels } from "./labels.js";

/** @import { Transport } from "./types.js" */

/** @type {(base: string) => Transport} */
export function serverTransport(base) {
  return {
    async ask(name, fields, { reading, ...options } = {}) {
      const query = reading ? `?${new URLSearchParams(Object.entries(fields))}` : "";
      const headers = { "content-type": "application/json" };
      const post = !reading && { method: "POST", headers, body: JSON.stringify(fields) };
      let text;
      try {
        const response = await fetch(base + name + query, { ...post, ...options });
        text = await response.text();
        const isJson = response.headers.get("content-type") === "application/json";
        if (response.status !== 403) return isJson ? JSON.parse(text) : { refusal: labels.failed };
      } catch (cause) {
        throw new Error(labels.gone, { cause });
      }
      // Shut out, as after a restart with a new token. The server says how to get back in.
      throw new Error(text);
    },
  };
}
