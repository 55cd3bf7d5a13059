import { face } from "../board/art/card-faces.js";
import { element } from "../ui/element.js";

/**
 * One of the deck's cards, off the table, as an illustration.
 * @param {import("../rules/types.js").Card} card
 */
export function looseCard(card) {
  const drawn = element("div", { class: `loose-card suit-${card[1]}` });
  drawn.innerHTML = face(card);
  return drawn;
}
