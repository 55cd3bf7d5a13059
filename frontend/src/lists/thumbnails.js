import { drawThumbnail } from "../board/render/thumbnail.js";

/** Draws each board that a template put in `data-board`, with its game in `data-variant`. */
export function drawThumbnails() {
  for (const holder of document.querySelectorAll("div")) {
    const { variant, board } = holder.dataset;
    if (board) drawThumbnail(holder, { variant, board: JSON.parse(board) });
  }
}
