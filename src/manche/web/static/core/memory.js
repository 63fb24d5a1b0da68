// What the browser keeps. Storage may be switched off, and the table works without it.

/** @type {(storage: "sessionStorage" | "localStorage") => (name: string, value?: ?string) => ?string} */
const memory = (storage) => (name, value) => {
  try {
    if (value === null) window[storage].removeItem(name);
    else if (value !== undefined) window[storage].setItem(name, value);
    return window[storage].getItem(name);
  } catch {
    return null;
  }
};

/** Reads a value that outlives a reload of this tab; or sets it, or with null forgets it. */
export const tabMemory = memory("sessionStorage");
/** The same, for every tab of this browser. */
export const browserMemory = memory("localStorage");
