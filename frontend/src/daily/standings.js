import { writeTime } from "../rules/words.js";
import { byId, element } from "../ui/element.js";

/** @typedef {{name: string, time: number, moves: number, game: string | null}} Standing */

/** @param {{standings: Standing[]}} daily what `/api/daily` answers */
export function showStandings({ standings }) {
  byId("standings").hidden = !standings.length;
  byId("no-standings").hidden = standings.length > 0;
  byId("standings-rows").replaceChildren(...standings.map(row));
}

/** @param {Standing} standing @param {number} index */
function row({ name, time, moves, game }, index) {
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
