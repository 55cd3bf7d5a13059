import { face } from "../board/art/card-faces.ts";
import type { Card } from "../rules/types.ts";
import { element } from "../ui/element.ts";

/** One of the deck's cards, off the table, as an illustration. */
export function looseCard(card: Card) {
  const drawn = element("div", { class: `loose-card suit-${card[1]}` });
  drawn.innerHTML = face(card);
  return drawn;
}
