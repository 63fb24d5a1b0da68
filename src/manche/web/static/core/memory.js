// What the browser keeps. Storage may be switched off, and the table works without it.

/** @typedef {(name: string, value?: ?string) => ?string} Memory */

/**
 * Reads a value that outlives a reload of this tab; or sets it, or with null forgets it.
 * @type {Memory}
 */
export function tabMemory(name, value) {
  return memory("sessionStorage", name, value);
}

/**
 * The same, for every tab of this browser.
 * @type {Memory}
 */
export function browserMemory(name, value) {
  return memory("localStorage", name, value);
}

/** @type {(storage: "sessionStorage" | "localStorage", name: string, value?: ?string) => ?string} */
function memory(storage, name, value) {
  try {
    if (value === null) window[storage].removeItem(name);
    else if (value !== undefined) window[storage].setItem(name, value);
    return window[storage].getItem(name);
  } catch {
    return null;
  }
}
