// Fits the toolbar to its room. How long its words are depends on the language and the text size.

import { byId } from "../../ui/element.ts";
import type { RoomView } from "../view.ts";

/** From the most words to the fewest. See room/toolbar.css. */
const FITS = ["words", "fewer-words", "icons"];

/** Call this after all that shows or hides a button. */
export function fitToolbar(view: RoomView) {
  const toolbar = byId("toolbar");
  const shown = () => ([...toolbar.children] as HTMLElement[]).filter((b) => !b.hidden);

  function fit() {
    const allowed = Number(getComputedStyle(toolbar).getPropertyValue("--rows"));
    for (const name of FITS) {
      toolbar.dataset.fit = name;
      const buttons = shown().filter((button) => button.offsetWidth);
      if (new Set(buttons.map((button) => button.offsetTop)).size <= allowed) return;
    }
  }

  // Measuring lays the page out, which a plain move must not wait for.
  let fitted = "";
  view.onDraw(() => {
    const layout = String([toolbar.closest(".room")?.className, shown().map(({ id }) => id)]);
    if (layout !== fitted) fit();
    fitted = layout;
  });
  // The bar changes size with the window, the panel and the text, but never with the toolbar.
  new ResizeObserver(fit).observe(byId("menu").parentElement as HTMLElement);
}
