import { startPractice } from "../components/rules/practice.tsx";
import { drawExamples } from "../lists/loose-card.ts";
import { EXERCISES } from "../practice/exercises.ts";
import { byId } from "../ui/element.ts";
import { loadVariant } from "../variants/load.ts";

drawExamples(document);

const exercises = EXERCISES[byId("practice").dataset.family ?? ""];
await Promise.all(exercises.map(loadVariant));
startPractice(byId("practice"), exercises);
