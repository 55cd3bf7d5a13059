import { startPractice } from "../components/rules/practice.tsx";
import { looseCard } from "../lists/loose-card.ts";
import { EXERCISES } from "../practice/exercises.ts";
import { byId, element } from "../ui/element.ts";
import { loadVariant } from "../variants/load.ts";

const back = () =>
  element("div", { class: "loose-card", "data-down": "" }, element("div", { class: "card-face" }));

/** @param card "-" stands for an empty place, and "#" for a face-down card. */
function draw(card: string) {
  if (card === "-") return element("div", { class: "empty-place" });
  return card === "#" ? back() : looseCard(card);
}

for (const example of document.querySelectorAll("[data-cards]")) {
  for (const card of example.getAttribute("data-cards")?.split(" ") ?? []) {
    example.append(draw(card));
  }
}

const exercises = EXERCISES[byId("practice").dataset.family ?? ""];
await Promise.all(exercises.map(loadVariant));
startPractice(byId("practice"), exercises);
