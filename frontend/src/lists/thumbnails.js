import { drawThumbnail } from "../board/render/thumbnail.js";

/** Draws each board that a template put in a `data-board` attribute. */
export function drawThumbnails() {
  for (const holder of document.querySelectorAll("div[data-board]")) {
    if (holder instanceof HTMLElement)
      drawThumbnail(holder, JSON.parse(holder.dataset.board ?? ""));
  }
}
