import { element } from "./element.ts";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** Strokes on a grid of 24. */
export const ICON_PATHS = {
  back: "M15 5l-7 7 7 7",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  cards: "M10 4h10v15H10zM10 6 3 8l4 13 6-2",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 13l4 4L19 7",
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0",
  forward: "M9 5l7 7-7 7",
  branch: "M7 3v18M7 15c0-5 10-2 10-9M14 8l3-3 3 3",
  grid: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  heart: "M12 20C-2 11 7 0 12 8c5-8 14 3 0 12",
  help: `${RING}M9.5 9.5c0-3.3 5-3.3 5 0 0 2-2.5 1.8-2.5 4M12 17v.1`,
  last: "M18 5v14M6 5l7 7-7 7",
  link: "M9 15l6-6M11 6l1-1c5-4 11 2 7 7l-1 1M13 18l-1 1c-5 4-11-2-7-7l1-1",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11.5v1h1v-1zM11.5 11.5v1h1v-1zM18 11.5v1h1v-1z",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c1-8 13-8 14 0M16 4c4 1 4 6 0 7M18 15c2 1 4 2 4 5",
  play: "M7 4.5v15l12-7.5z",
  point: "M6 3l13 9-6 1.5L10 20zM13 13.5l5 7",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h2M20 14v.1",
  redo: "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M13 4.5h4v5h-4zM7 14.5h4v5H7z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  stop: "M6 6h12v12H6z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
};

export type IconName = keyof typeof ICON_PATHS;

export function icon(name: IconName) {
  const namespace = "http://www.w3.org/2000/svg";
  const drawing = document.createElementNS(namespace, "svg");
  drawing.setAttribute("class", "icon");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("aria-hidden", "true");
  drawing
    .appendChild(document.createElementNS(namespace, "path"))
    .setAttribute("d", ICON_PATHS[name]);
  return drawing;
}

/** A square button that shows only an icon. */
export function iconButton(name: IconName, label: string, onclick: (event: MouseEvent) => unknown) {
  const attributes = { type: "button", class: "button quiet square", title: label, onclick };
  return element("button", { ...attributes, "aria-label": label }, icon(name));
}

/** Draws the icon of each element that a template marked with `data-icon="NAME"`. */
export function drawIcons(root = document.body) {
  for (const holder of root.querySelectorAll("[data-icon]")) {
    holder.prepend(icon(holder.getAttribute("data-icon") as IconName));
    holder.removeAttribute("data-icon");
  }
}
