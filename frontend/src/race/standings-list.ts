import { element } from "../ui/element.ts";
import type { Game, Progress } from "./standings.ts";
import { describeRacer, shareHome, shortResult } from "./standings.ts";

/**
 * Fills a list with one progress bar for each racer. The style sheet makes a row or a column of it.
 * @param marked the person whose bar stands out
 */
export function drawStandings(
  list: HTMLElement,
  racers: (Progress & { place?: number | null })[],
  game: Game,
  marked?: string,
) {
  // Drawing the same list again would lose a screen reader's place in it.
  const key = JSON.stringify([marked, racers.map((r) => [r.name, r.status, r.score, r.place])]);
  if (drawn.get(list) === key) return;
  drawn.set(list, key);
  const items = racers.map((racer) => {
    const item = element(
      "li",
      {
        class: "race-progress",
        "data-racer": racer.status,
        "aria-current": racer.person === marked && "true",
      },
      element("span", { class: "visually-hidden" }, describeRacer(racer, game)),
      racer.place &&
        element("span", { class: "place figures", "aria-hidden": "true" }, racer.place),
      element("bdi", { class: "emoji", "aria-hidden": "true" }, racer.name),
      element("b", { class: "figures", "aria-hidden": "true" }, shortResult(racer, game)),
    );
    item.style.setProperty("--home", String(shareHome(racer, game)));
    return item;
  });
  list.replaceChildren(...items);
}

const drawn: WeakMap<HTMLElement, string> = new WeakMap();
