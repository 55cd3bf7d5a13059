import { writeTime } from "../rules/words.ts";
import { byId, element } from "../ui/element.ts";

type Standing = { name: string; time: number; moves: number; game: string | null };

/** @param daily what `/api/daily` answers */
export function showStandings({ standings }: { standings: Standing[] }) {
  byId("standings").hidden = !standings.length;
  byId("no-standings").hidden = standings.length > 0;
  byId("standings-rows").replaceChildren(...standings.map(row));
}

function row({ name, time, moves, game }: Standing, index: number) {
  const player = element("bdi", {}, name);
  return element(
    "tr",
    {},
    element("td", { class: "place muted" }, index + 1),
    element("th", { scope: "row" }, game ? element("a", { href: `/g/${game}/` }, player) : player),
    element("td", { class: "number" }, moves),
    element("td", { class: "number" }, writeTime(time)),
  );
}
