// What came of each game in an imported file.

import { drawThumbnail } from "../board/render/thumbnail.ts";
import { dealName, withGameName } from "../game/naming.ts";
import { _, formatNumber, ngettext, pgettext } from "../language.ts";
import { request } from "../net/api.ts";
import { variantOf } from "../rules/index.ts";
import type { Board } from "../rules/types.ts";
import { element } from "../ui/element.ts";
import { withCode } from "../ui/rich-text.ts";
import { nameBoard } from "./name-board.ts";
import { chooseRoom, ownRooms } from "./room-choice.ts";

type Imported = {
  id: string;
  deal: number | null;
  status: string;
  moves: number;
  score: number;
  start: Board;
  variant?: string;
  note: string;
  title?: string;
  deleted?: boolean;
};
type Refused = { deal: number | null; error: string; message: string };
export type Outcome = Imported | Refused;

const MOST_THUMBNAILS = 20;
/** The server lists no more games than this in one answer. */
const IDS_AT_ONCE = 50;

/** Brings the results of an earlier import up to date: games may have been named or deleted. */
export async function refresh(outcomes: Outcome[]) {
  const imported = outcomes.filter((outcome) => "id" in outcome);
  for (let first = 0; first < imported.length; first += IDS_AT_ONCE) {
    const some = imported.slice(first, first + IDS_AT_ONCE);
    const query = new URLSearchParams(some.map(({ id }) => ["id", id]));
    const answer: { games: { id: string; title: string }[] } = await request(
      "GET",
      `/api/me/games?${query}`,
    );
    for (const game of some) {
      const stored = answer.games.find(({ id }) => id === game.id);
      game.deleted = !stored;
      game.title = stored?.title ?? game.title;
    }
  }
}

export function summaryOf(outcomes: Outcome[]) {
  const imported = outcomes.filter((outcome) => "id" in outcome).length;
  if (!imported) return _("Nothing was imported");
  const total = outcomes.length;
  if (imported === total) {
    return ngettext("%(count)s game imported", "%(count)s games imported", total);
  }
  return ngettext(
    "%(imported)s of %(count)s game imported",
    "%(imported)s of %(count)s games imported",
    total,
    { imported: formatNumber(imported) },
  );
}

/**
 * @param outcomes Refusals come first, since a catalog would bury them.
 * @param onNamed called once an outcome holds its new name
 */
export function rowsOf(outcomes: Outcome[], onNamed: () => void) {
  const many = outcomes.length > 1;
  const refused = outcomes.flatMap((outcome, index) =>
    "error" in outcome
      ? refusedRow(outcome, many ? _("Game %(number)s of the file", { number: index + 1 }) : "")
      : [],
  );
  const imported = outcomes.filter((outcome) => "id" in outcome);
  return [
    ...refused,
    ...imported.map((game, index) => importedRow(game, index < MOST_THUMBNAILS, onNamed)),
  ];
}

function refusedRow({ deal, message }: Refused, place: string) {
  const name = [deal && _("Deal %(deal)s", { deal }), place].filter(Boolean).join(" · ");
  const badge = element("span", { class: "badge bad" }, _("Refused"));
  return element("li", {}, outcome(name, badge, element("p", {}, withCode(message))));
}

function importedRow(game: Imported, pictured: boolean, onNamed: () => void) {
  const name = withGameName(game, dealName(game));
  if (game.deleted) {
    return element("li", {}, outcome(name, element("span", { class: "badge" }, _("Deleted"))));
  }
  // A record or a solution that has no moves is a board too.
  const isBoard = game.moves === 0;
  const won = game.status === "won";
  const progress = won
    ? ngettext("Won in %(count)s move", "Won in %(count)s moves", game.moves)
    : ngettext(
        "%(progress)s after %(count)s move",
        "%(progress)s after %(count)s moves",
        game.moves,
        { progress: variantOf(game).describeProgress(game.score) },
      );
  const badge = element("span", { class: won ? "badge good" : "badge" }, progress);
  const note = element("p", { class: "small muted" }, game.note);
  const open = isBoard ? pgettext("open a board", "Look") : _("Replay");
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
      isBoard && !won && element("button", host, _("Host this board")),
      isBoard &&
        !won &&
        ownRooms().length > 0 &&
        button(_("Deal in my room"), () => chooseRoom("host", game.id)),
      button(_("Name it"), rename),
      element("a", link, open),
    ),
  );
  return row;
}

const button = (label: string, onclick: () => void) =>
  element("button", { type: "button", class: "button", onclick }, label);

function outcome(name: string, badge: Node | false, detail?: Node) {
  const head = element("div", { class: "row" }, name && element("b", {}, name), badge);
  return element("div", { class: "outcome" }, head, detail);
}

function thumbnail({ variant, start }: Imported) {
  const holder = element("div", { class: "layout" });
  drawThumbnail(holder, { variant, board: start });
  return holder;
}
