// Building elements. Text is only ever set as text, never parsed as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(withAttributes(document.createElement(tag), attributes), ...children);
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(withAttributes(element, attributes), ...children);
}

/** @type {<E extends Element>(element: E, ...children: Child[]) => E} */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/** @type {<E extends Element>(element: E, attributes: Attributes) => E} */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @type {(attributes: Attributes, press: () => unknown, ...children: Child[]) => HTMLButtonElement} */
export function button(attributes, press, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => element.ariaDisabled === "true" || press());
  return element;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @type {(element: Element, enabled: boolean) => void}
 */
export function enable(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/** @type {(element: HTMLElement, box: import("../table/places.js").Box) => void} */
export function setBox(element, { x, y, w, h: height }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${w}px`,
    height: `${height}px`,
  });
}

export function mayAnimate() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches && !document.hidden;
}

/** @type {(figures: import("./types.js").Figures) => HTMLElement[]} The rows of a `dl`. */
export function terms(figures) {
  return Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value === "-" ? "–" : value))),
  );
}

/** @type {(figures: import("./types.js").Figures) => HTMLElement} */
export function tiles(figures) {
  return h("dl", { class: "tiles" }, ...terms(figures));
}
