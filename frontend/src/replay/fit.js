// Tells transport.css how much room the controls have. Chromium 103 has no container queries.

import { byId } from "../ui/element.js";

/** @param {number} width In rem. */
function fitOf(width) {
  if (width > 44) return "wide";
  if (width > 34) return "medium";
  if (width >= 21) return "compact";
  return width > 18 ? "narrow" : "rail";
}

export function fitControls() {
  const transport = byId("transport");
  function measure() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    transport.parentElement?.setAttribute("data-fit", fitOf(transport.offsetWidth / rem));
  }
  measure();
  addEventListener("resize", measure);
}
