// The Games tab: each person's wins, and the room's games and races with their replays.

import { dealTitle } from "../../game/naming.ts";
import { _, formatList, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { Person } from "../../net/frames.ts";
import { byId, element } from "../../ui/element.ts";
import { messageOf } from "../../ui/toast.ts";
import { loadVariant } from "../../variants/load.ts";
import type { RoomView } from "../view.ts";

type PlayedGame = {
  id: string;
  variant: string;
  deal: number | null;
  status: string;
  name: string;
  race: string | null;
  place: number | null;
  moves: number;
  untouched: boolean;
  assisted: boolean;
};
type Score = Person & { wins: number };
type RoomGames = { games: PlayedGame[]; more: boolean; scores: Score[] };

/** The list is read only while it is on show, so a crowd costs nothing. */
export function listGames(view: RoomView) {
  const { room } = view;
  const page = byId("games-page");
  const list = element("div", { class: "room-games", tabindex: 0, role: "group" });
  list.setAttribute("aria-label", _("Games and wins"));
  page.append(list);
  let [stale, reading, drawn] = [true, false, ""];

  async function read() {
    if (!stale || reading || page.hidden || byId("sheet").hidden) return;
    if (room.socket.status !== "live") return;
    [stale, reading] = [false, true];
    try {
      const roomGames: RoomGames = await request("GET", `/api/rooms/${room.info.code}/games`);
      await Promise.all(roomGames.games.map(loadVariant));
      draw(roomGames);
      reading = false;
      read();
    } catch (error) {
      // The next frame or beat tries again.
      [stale, reading] = [true, false];
      if (!drawn) list.replaceChildren(element("p", { class: "muted" }, messageOf(error)));
    }
  }

  function draw(roomGames: RoomGames) {
    if (drawn === JSON.stringify(roomGames)) return;
    drawn = JSON.stringify(roomGames);
    list.replaceChildren(
      element("h2", {}, _("Wins")),
      scoreboard(roomGames.scores),
      element("h2", {}, _("Games")),
      element("ol", { class: "played" }, rowsOf(roomGames.games)),
      roomGames.more
        ? element("p", { class: "muted small" }, _("Older games are not listed."))
        : "",
    );
  }

  let [known, raceStatus] = ["", ""];
  room.on(["hello", "state", "room", "crowd", "race", "beat"], (frame) => {
    if (frame.type === "race") raceStatus = `${frame.id} ${frame.status}`;
    const { state, info, crowd } = room;
    const names = crowd.people.filter(({ person }) => drawn.includes(person));
    const now = JSON.stringify([state.game, state.status, raceStatus, info.code, info.host, names]);
    stale ||= frame.type === "hello" || now !== known;
    known = now;
    read();
  });
  view.onDraw(read);
}

function scoreboard(scores: Score[]) {
  if (!scores.length) return element("p", { class: "muted" }, _("Nobody has won here yet."));
  const rows = scores.map(({ name, wins }) =>
    element(
      "li",
      {},
      element("bdi", { class: "emoji" }, name),
      element(
        "span",
        { class: wins === scores[0].wins ? "badge brass" : "badge" },
        ngettext("%(count)s win", "%(count)s wins", wins),
      ),
    ),
  );
  return element("ol", { class: "scores", "aria-label": _("Wins") }, rows);
}

/** A race takes one row, and a deal that was passed over takes none. */
function rowsOf(games: PlayedGame[]) {
  return games.flatMap((game, index) => {
    if (!game.race) return game.untouched && game.status !== "playing" ? [] : gameRow(game);
    if (game.race === games[index - 1]?.race) return [];
    return raceRow(games.filter(({ race }) => race === game.race));
  });
}

function gameRow(game: PlayedGame) {
  const { id, status, name, moves, assisted } = game;
  const won = assisted
    ? ngettext("Won in %(count)s move, assisted", "Won in %(count)s moves, assisted", moves)
    : ngettext("Won in %(count)s move", "Won in %(count)s moves", moves);
  const result = status === "won" ? won : status === "playing" ? _("In play") : _("Unfinished");
  const item = row(`/g/${id}/`, dealTitle(game), name, result, status === "won");
  const review = { class: "review", href: `/g/${id}/?review=1`, "data-review": id };
  if (status !== "playing") item.firstElementChild?.append(element("a", review, _("Review")));
  return item;
}

/** @param games those of one race */
function raceRow(games: PlayedGame[]) {
  const [{ race }] = games;
  const winners = games.filter(({ place }) => place === 1).map(({ name }) => name);
  const result = ngettext("First of %(count)s racer", "First of %(count)s racers", games.length);
  const title = _("Race: %(deal)s", { deal: dealTitle(games[0]) });
  return row(
    `/races/${race}/`,
    title,
    formatList(winners, { style: "narrow" }),
    winners.length ? result : "",
    true,
  );
}

/** A replay opens beside the room, so that nobody leaves it by looking. */
const row = (href: string, title: string, who: string, result: string, won: boolean) =>
  element(
    "li",
    {},
    element("p", {}, element("a", { href, target: "_blank" }, title)),
    element("bdi", { class: "emoji" }, who),
    result && element("span", { class: won ? "badge good" : "badge" }, result),
  );
