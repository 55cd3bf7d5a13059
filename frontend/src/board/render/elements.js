/** @import { Point } from "../layouts/geometry.js" */

/** @param {Element} parent @param {string} className */
export function addChild(parent, className, tag = "div") {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

/** @param {HTMLElement} element @param {Point} point */
export function position(element, { x, y }) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}
