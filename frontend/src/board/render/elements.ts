import type { Point } from "../layouts/geometry.ts";

export function addChild(parent: Element, className: string, tag = "div") {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

export function position(element: HTMLElement, { x, y }: Point) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}
