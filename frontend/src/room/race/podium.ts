import { describeRacer, shortResult } from "../../race/standings.ts";
import { drawStandings } from "../../race/standings-list.ts";
import type { Race } from "../../race/types.ts";
import { element } from "../../ui/element.ts";

const STEPS = 3;

/** The first three on their steps, and a list of the rest. */
export function podiumOf(race: Race, me?: string) {
  const steps = race.racers
    .slice(0, STEPS)
    .map((racer) =>
      element(
        "li",
        { "data-place": racer.place },
        element("span", { class: "visually-hidden" }, describeRacer(racer, race)),
        element("bdi", { class: "emoji", "aria-hidden": "true" }, racer.name),
        element("span", { class: "figures", "aria-hidden": "true" }, shortResult(racer, race)),
        element("b", { "aria-hidden": "true" }, racer.place),
      ),
    );
  const rest = element("ol", { class: "standings", start: STEPS + 1 });
  drawStandings(rest, race.racers.slice(STEPS), race, me);
  return [element("ol", { class: "podium" }, steps), rest];
}
