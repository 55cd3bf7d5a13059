import { face } from "../board/art/card-faces.ts";
import type { Card } from "../rules/types.ts";
import { element } from "../ui/element.ts";

/** One of the deck's cards, off the table, as an illustration. */
export function looseCard(card: Card) {
  const drawn = element("div", { class: `loose-card suit-${card[1]}` });
  drawn.innerHTML = face(card);
  return drawn;
}

const back = () =>
  element("div", { class: "loose-card", "data-down": "" }, element("div", { class: "card-face" }));

/** Fills the examples of a page of rules. "-" stands for an empty place, "#" for a face-down card. */
export function drawExamples(rules: ParentNode) {
  for (const example of rules.querySelectorAll("[data-cards]")) {
    for (const card of example.getAttribute("data-cards")?.split(" ") ?? []) {
      if (card === "-") example.append(element("div", { class: "empty-place" }));
      else example.append(card === "#" ? back() : looseCard(card));
    }
  }
}
