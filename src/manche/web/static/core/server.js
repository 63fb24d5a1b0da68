// The transport to a server. It never repeats a request, so no move can be made twice.

/** @import { Transport } from "./types.js" */

const GONE = "Manche has stopped, or is out of reach. Start it again, and play goes on from here.";
// These change nothing, so the server takes them by GET.
const LOOKUPS = [
  "calendar",
  "frame",
  "games",
  "record",
  "results",
  "rules",
  "set_aside",
  "switches",
  "unseen",
];

/** @type {(base: string) => Transport} */
export function serverTransport(base) {
  /** @type {(name: string, fields: object, options?: RequestInit) => Promise<Response>} */
  function request(name, fields, options) {
    if (LOOKUPS.includes(name)) {
      return fetch(`${base}${name}?${new URLSearchParams(Object.entries(fields))}`, options);
    }
    const headers = { "content-type": "application/json" };
    return fetch(base + name, {
      method: "POST",
      headers,
      body: JSON.stringify(fields),
      ...options,
    });
  }

  return {
    async ask(name, fields, options) {
      let text;
      try {
        const response = await request(name, fields, options);
        text = await response.text();
        const isJson = response.headers.get("content-type") === "application/json";
        if (response.status !== 403) return isJson ? JSON.parse(text) : { refusal: text };
      } catch (cause) {
        throw new Error(GONE, { cause });
      }
      // Shut out, as after a restart with a new token. The server says how to get back in.
      throw new Error(text);
    },
  };
}
