import { looseCard } from "../lists/loose-card.js";
import { element } from "../ui/element.js";

const back = () =>
  element("div", { class: "loose-card", "data-down": "" }, element("div", { class: "card-face" }));

/** @param {string} card "-" stands for an empty place, and "#" for a face-down card. */
function draw(card) {
  if (card === "-") return element("div", { class: "empty-place" });
  return card === "#" ? back() : looseCard(card);
}

for (const example of document.querySelectorAll("[data-cards]")) {
  for (const card of example.getAttribute("data-cards")?.split(" ") ?? []) {
    example.append(draw(card));
  }
}
