import { button, h, svg } from "./dom.js";
import { filled, labels } from "./labels.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18Z";

const STROKES = {
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9",
  redo: "M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H15",
  restart: "M4 4v5h5M4.5 9A8.2 8.2 0 1 1 4 13.5",
  hint: "M8.5 21l1.5-11h4l1.5 11ZM10 10V6l2-2.5L14 6v4M9.3 15.5h5.4M6 21h12M3 4.5l3.5 1.2M3 9.5l3.5-1.2M21 4.5l-3.5 1.2M21 9.5l-3.5-1.2",
  outlook: `${RING}M15.8 8.2l-2.2 5.4l-5.4 2.2l2.2-5.4Z`,
  deal: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM12 8.5v7M8.5 12h7",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  play: "M7.5 5v14L19 12Z",
  next: "M6 6v12l9-6ZM18.5 6v12",
  previous: "M18 6v12l-9-6ZM5.5 6v12",
  skip: "M4 6v12l7-6ZM11 6v12l7-6ZM20.5 6v12",
  close: "M6 6l12 12M18 6L6 18",
  help: `${RING}M9.3 9.5a2.75 2.75 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 16.8v.1`,
  chart: "M4 20h16M7 16.5V12M12 16.5V5M17 16.5V9",
  settings: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4.5v5M10 14.5v5",
  share: "M12 15V3.5M8 7l4-3.5L16 7M7.5 10.5H5V20h14v-9.5h-2.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  down: "M7 10l5 5l5-5",
  look: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13ZM15.5 15.5L20 20",
  warning: "M12 4L2.8 19.5h18.4ZM12 10v4.5M12 17v.1",
  calendar: "M4.5 6h15v14h-15ZM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4",
  tick: "M4.5 12.5l5 5L19.5 6.5",
  anchor:
    "M12 3a2 2 0 1 0 0 4a2 2 0 0 0 0-4ZM12 7v14M8.5 10.5h7M4 13.5c.5 4.5 4 7.5 8 7.5s7.5-3 8-7.5M4 13.5l2.5 1.5M20 13.5L17.5 15",
};

/** @typedef {keyof typeof STROKES} Icon */

/** @type {(name: Icon) => SVGElement} */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: STROKES[name] }));
}

/**
 * A button that shows its icon, and its label where the style sheet finds room.
 * @type {(name: Icon, label: string, press: () => unknown, key?: string) => HTMLButtonElement}
 */
export function tool(name, label, press, key) {
  const title = key ? filled(labels.withKey, { label, key: labels.keyNames[key] ?? key }) : label;
  const attributes = { class: "tool", title, "aria-keyshortcuts": key, "data-tool": name };
  return button(attributes, press, icon(name), h("span", {}, label));
}

/** @type {(element: HTMLButtonElement, name: Icon, label: string) => void} */
export function retool(element, name, label) {
  if (element.textContent === label) return;
  element.title = label;
  element.replaceChildren(icon(name), h("span", {}, label));
}
