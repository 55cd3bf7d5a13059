// The Games tab: each person's points, and the room's games and races with their replays.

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
  moves: number;
  untouched: boolean;
  assisted: boolean;
  created_at: string;
};
type PlayedRace = {
  id: string;
  variant: string;
  deal: number;
  starts_at: string;
  racers: number;
  winners: Person[];
};
type Score = Person & { points: number; wins: number };
type RoomGames = { games: PlayedGame[]; races: PlayedRace[]; more: boolean; scores: Score[] };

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
      await Promise.all([...roomGames.games, ...roomGames.races].map(loadVariant));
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
      element("h2", {}, _("Points")),
      scoreboard(roomGames.scores),
      element("h2", {}, _("Games")),
      element("ol", { class: "played" }, rowsOf(roomGames)),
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
  const rows = scores.map(({ name, points, wins }) =>
    element(
      "li",
      {},
      element("bdi", { class: "emoji" }, name),
      wins > 0 &&
        element(
          "span",
          { class: "small muted" },
          ngettext("%(count)s win", "%(count)s wins", wins),
        ),
      element(
        "span",
        { class: points === scores[0].points ? "badge brass" : "badge" },
        ngettext("%(count)s point", "%(count)s points", points),
      ),
    ),
  );
  return element("ol", { class: "scores", "aria-label": _("Points") }, rows);
}

/** A race takes one row, and a deal that was passed over takes none. */
function rowsOf({ games, races }: RoomGames) {
  const solo = games.filter((game) => !game.race && (!game.untouched || game.status === "playing"));
  return [
    ...solo.map((game) => ({ at: Date.parse(game.created_at), item: gameRow(game) })),
    ...races.map((race) => ({ at: Date.parse(race.starts_at), item: raceRow(race) })),
  ]
    .sort((a, b) => b.at - a.at)
    .map(({ item }) => item);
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

function raceRow(race: PlayedRace) {
  const winners = race.winners.map(({ name }) => name);
  const won = winners.length > 0;
  return row(
    `/races/${race.id}/`,
    _("Race: %(deal)s", { deal: dealTitle(race) }),
    formatList(winners, { style: "narrow" }),
    won
      ? ngettext("First of %(count)s racer", "First of %(count)s racers", race.racers)
      : _("Nobody won the race"),
    won,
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
