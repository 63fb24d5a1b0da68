// Talking to the server. No request is ever repeated, so no move can be made twice.

import { state, update } from "./state.js";

/** @import { Reply } from "./types.js" */

const GONE = "Manche has stopped, or is out of reach. Start it again, and play goes on from here.";

/** @type {(path: string, options: RequestInit) => Promise<any>} */
async function request(path, options) {
  let gone = GONE;
  try {
    const response = await fetch(`api/${path}`, options);
    const text = await response.text();
    if (response.status !== 403) {
      if (state.gone) update({ gone: null });
      const isJson = response.headers.get("content-type") === "application/json";
      return isJson ? JSON.parse(text) : { refusal: text };
    }
    gone = text;
  } catch {
    // The network failed, which is reported below.
  }
  update({ gone });
  return { refusal: gone, overtaken: true };
}

/**
 * A failure of any kind comes back as a `refusal`.
 * @template T
 * @param {string} name
 * @param {object} fields
 * @param {RequestInit} options
 * @returns {Promise<T & Reply>}
 */
export function post(name, fields, options = {}) {
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify({
    game: state.view?.game,
    revision: state.view?.revision,
    ...fields,
  });
  return request(name, { method: "POST", headers, body, ...options });
}

/** @type {<T>(name: string, query?: Record<string, string>) => Promise<T & Reply>} */
export function get(name, query = {}) {
  return request(`${name}?${new URLSearchParams({ game: state.view?.game ?? "", ...query })}`, {});
}
