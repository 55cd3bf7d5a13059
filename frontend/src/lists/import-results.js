// What came of each game in an imported file.

import { drawThumbnail } from "../board/render/thumbnail.js";
import { withGameName } from "../game/naming.js";
import { _ } from "../language.js";
import { variantOf } from "../rules/index.js";
import { element } from "../ui/element.js";
import { formatNumber, plural } from "../ui/numbers.js";
import { nameBoard } from "./name-board.js";
import { chooseRoom, ownRooms } from "./room-choice.js";

/** @import { Board } from "../rules/types.js" */
/**
 * @typedef {{id: string, deal: number | null, status: string, format: string, moves: number,
 *   score: number, start: Board, variant?: string, note: string, title?: string}} Imported
 * @typedef {{deal: number | null, error: string, message: string}} Refused
 * @typedef {Imported | Refused} Outcome
 */

const MOST_THUMBNAILS = 20;

/** @param {Outcome[]} outcomes */
export function summaryOf(outcomes) {
  const imported = outcomes.filter((outcome) => "id" in outcome).length;
  if (!imported) return "Nothing was imported";
  const some = imported < outcomes.length ? `${formatNumber(imported)} of ` : "";
  return `${some}${plural(outcomes.length, "game")} imported`;
}

/**
 * @param {Outcome[]} outcomes Refusals come first, since a catalog would bury them.
 * @param {() => void} onNamed called once an outcome holds its new name
 */
export function rowsOf(outcomes, onNamed) {
  const many = outcomes.length > 1;
  const refused = outcomes.flatMap((outcome, index) =>
    "error" in outcome ? refusedRow(outcome, many ? `Game ${index + 1} of the file` : "") : [],
  );
  const imported = outcomes.filter((outcome) => "id" in outcome);
  return [
    ...refused,
    ...imported.map((game, index) => importedRow(game, index < MOST_THUMBNAILS, onNamed)),
  ];
}

/** @param {string} message The server quotes the file between backticks. */
export const withCode = (message) =>
  message.split("`").map((part, place) => (place % 2 ? element("code", {}, part) : part));

/** @param {Refused} refused @param {string} place */
function refusedRow({ deal, message }, place) {
  const name = [deal && `Deal ${deal}`, place].filter(Boolean).join(" · ");
  const badge = element("span", { class: "badge bad" }, "Refused");
  return element("li", {}, outcome(name, badge, element("p", {}, withCode(message))));
}

/** @param {Imported} game @param {boolean} pictured @param {() => void} onNamed */
function importedRow(game, pictured, onNamed) {
  const name = withGameName(game, game.title || (game.deal ? `Deal ${game.deal}` : "Custom board"));
  const isBoard = game.format === "board";
  const won = game.status === "won";
  const progress = won
    ? `Won in ${plural(game.moves, "move")}`
    : `${variantOf(game).describeProgress(game.score)} after ${plural(game.moves, "move")}`;
  const badge = element("span", { class: won ? "badge good" : "badge" }, progress);
  const note = element("p", { class: "small muted" }, game.note);
  const open = isBoard ? "Look" : "Replay";
  const link = { class: "button", href: `/g/${game.id}/`, "aria-label": `${open}: ${name}` };
  const host = { class: "button primary", name: "game", value: game.id };
  const rename = () =>
    nameBoard({ id: game.id, title: game.title ?? "" }, (title) => {
      game.title = title;
      onNamed();
      row.replaceWith(importedRow(game, pictured, onNamed));
    });
  const row = element(
    "li",
    {},
    isBoard && pictured && thumbnail(game),
    outcome(name, !isBoard && badge, note),
    element(
      "div",
      { class: "row" },
      isBoard && !won && element("button", host, "Host this board"),
      isBoard &&
        !won &&
        ownRooms().length > 0 &&
        button(_("Deal in my room"), () => chooseRoom("host", game.id)),
      isBoard && button(_("Name it"), rename),
      element("a", link, open),
    ),
  );
  return row;
}

/** @param {string} label @param {() => void} onclick */
const button = (label, onclick) =>
  element("button", { type: "button", class: "button", onclick }, label);

/** @param {string} name @param {Node | false} badge @param {Node} detail */
function outcome(name, badge, detail) {
  const head = element("div", { class: "row" }, name && element("b", {}, name), badge);
  return element("div", { class: "outcome" }, head, detail);
}

/** @param {Imported} game */
function thumbnail({ variant, start }) {
  const holder = element("div", { class: "layout" });
  drawThumbnail(holder, { variant, board: start });
  return holder;
}
