// The few drawing tools that the whole deck is made with.

import { svg } from "../core/dom.js";

/**
 * A colour by its job; cards.css gives each a value.
 * @typedef {"suit" | "paper" | "ink" | "chalk" | "brass" | "bronze" | "gilt" | "navy" | "sea"
 *   | "tint" | "halo" | "robe" | "shade" | "trim" | "skin" | "blush" | "lip"
 *   | "silver" | "flaxen" | "auburn" | "umber" | "raven" | "leaf"} Paint
 */

const OUTLINE = 1.3;

/** @type {(transform: string, ...children: SVGElement[]) => SVGElement} */
export const group = (transform, ...children) =>
  svg("g", { transform: transform || null }, ...children);

/** @type {(name: string, ...children: SVGElement[]) => SVGElement} */
export const define = (name, ...children) => svg("g", { id: `art-${name}` }, ...children);

/** @type {(name: string, transform?: string) => SVGElement} */
export const use = (name, transform) => svg("use", { href: `#art-${name}`, transform });

/** @type {(name: string, ...children: SVGElement[]) => SVGElement} */
export const clipped = (name, ...children) =>
  svg("g", { "clip-path": `url(#art-${name})` }, ...children);

/** @type {(name: string, d: string) => SVGElement} */
export const defineClip = (name, d) => svg("clipPath", { id: `art-${name}` }, svg("path", { d }));

/**
 * A flat area of colour.
 * @type {(d: string, paint: Paint) => SVGElement}
 */
export const flat = (d, paint) => svg("path", { d, class: `art-fill-${paint}` });

/** @type {(d: string, paint?: Paint, width?: number) => SVGElement} */
export const line = (d, paint = "ink", width = 1) =>
  svg("path", { d, fill: "none", class: `art-line-${paint}`, "stroke-width": width });

/**
 * An area of colour with an outline.
 * @type {(d: string, paint: Paint, outline?: Paint, width?: number) => SVGElement}
 */
export const shape = (d, paint, outline = "ink", width = OUTLINE) =>
  svg("path", { d, class: `art-fill-${paint} art-line-${outline}`, "stroke-width": width });

/**
 * The parts, and their reflection in the upright axis.
 * @type {(...parts: SVGElement[]) => SVGElement}
 */
export function mirrored(...parts) {
  const copies = parts.map((part) => /** @type {SVGElement} */ (part.cloneNode(true)));
  // The halves overlap a little, or a seam shows between them.
  return group("", ...parts, group("translate(.4 0) scale(-1 1)", ...copies));
}

// The rest make path data, so that many small marks can share one node.

/** @type {(x: number, y: number, r: number) => string} */
export const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** @type {(r: number, ...centres: number[][]) => string} */
export const dots = (r, ...centres) => centres.map(([x, y]) => circle(x, y, r)).join("");

/** @type {(x: number, y: number, w: number, h: number) => string} */
export const lozenge = (x, y, w, h) => `M${x} ${y - h}l${w} ${h}l${-w} ${h}l${-w} ${-h}Z`;

/**
 * A rounded rectangle about the origin, from its half width and half height.
 * @type {(w: number, h: number, r: number) => string}
 */
export function box(w, h, r) {
  const arc = `A${r} ${r} 0 0 1`;
  return (
    `M${r - w} ${-h}H${w - r}${arc} ${w} ${r - h}V${h - r}${arc} ${w - r} ${h}` +
    `H${r - w}${arc} ${-w} ${h - r}V${r - h}${arc} ${r - w} ${-h}Z`
  );
}

/** @type {(count: number, mark: (index: number) => string) => string} */
export const repeat = (count, mark) => Array.from({ length: count }, (_, i) => mark(i)).join("");

/**
 * The point at a distance from the origin, on a bearing in degrees clockwise from straight up.
 * @type {(distance: number, bearing: number) => number[]}
 */
export function polar(distance, bearing) {
  const angle = (bearing * Math.PI) / 180;
  return [Math.sin(angle), -Math.cos(angle)].map((v) => Math.round(v * distance * 100) / 100);
}

/** @type {(count: number, from: number, to: number) => string} */
export const rays = (count, from, to) =>
  repeat(count, (i) => `M${polar(from, (360 * i) / count)}L${polar(to, (360 * i) / count)}`);

/** @type {(x: number, y: number, count: number, length: number, height: number) => string} */
export const wave = (x, y, count, length, height) =>
  `M${x} ${y}${`q${length / 2} ${2 * height} ${length} 0`.repeat(count)}`;
