import { looseCard } from "../lists/loose-card.js";
import { element } from "../ui/element.js";

for (const example of document.querySelectorAll("[data-cards]")) {
  for (const card of example.getAttribute("data-cards")?.split(" ") ?? []) {
    example.append(card === "-" ? element("div", { class: "empty-place" }) : looseCard(card));
  }
}
