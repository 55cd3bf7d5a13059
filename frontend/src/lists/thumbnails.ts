import { drawThumbnail } from "../board/render/thumbnail.ts";
import { loadVariant } from "../variants/load.ts";

/** Draws each board that a template put in `data-board`, with its game in `data-variant`. */
export function drawThumbnails() {
  document.querySelectorAll("div").forEach(async (holder) => {
    const { variant, board } = holder.dataset;
    if (!board) return;
    await loadVariant({ variant });
    drawThumbnail(holder, { variant, board: JSON.parse(board) });
  });
}
