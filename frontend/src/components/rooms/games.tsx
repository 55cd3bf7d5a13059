// The Games tab: each person's points, and the room's games and races with their replays.

import { useRef, useState } from "preact/hooks";
import { dealTitle } from "../../game/naming.ts";
import { _, formatList, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { Someone } from "../../net/protocol.ts";
import { showsTab } from "../../state/panel.ts";
import { messageOf } from "../../ui/toast.ts";
import { loadVariant } from "../../variants/load.ts";
import { Guessers } from "../chat/guessers.tsx";
import { useChange, useLatest } from "../common/hooks.ts";
import { Name } from "../common/text.tsx";
import { ReviewLink } from "../lessons/choosing.tsx";
import { useAction, useRoom } from "./context.tsx";

type PlayedGame = {
  id: string;
  variant: string;
  deal: number | null;
  title: string;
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
  winners: Someone[];
};
type Score = Someone & { points: number; wins: number };
type RoomGames = { games: PlayedGame[]; races: PlayedRace[]; more: boolean; scores: Score[] };

export function Games() {
  const { list, problem } = useRoomGames();
  const { guessers } = useRoom().page.offers;
  return (
    <div class="room-games" tabIndex={0} role="group" aria-label={_("Games and wins")}>
      {!!guessers?.length && <h2>{_("Best guessers")}</h2>}
      <Guessers scores={guessers} />
      {!list && <p class="muted">{problem || _("Loading the games…")}</p>}
      {list && (
        <>
          <h2>{_("Points")}</h2>
          <Scores scores={list.scores} />
          <h2>{_("Games")}</h2>
          <ol class="played">{rowsOf(list)}</ol>
          {list.more && <p class="muted small">{_("Older games are not listed.")}</p>}
        </>
      )}
    </div>
  );
}

/** The list is read only while it is on show, one read at a time, so a crowd costs nothing. */
function useRoomGames() {
  const { page } = useRoom();
  const [answer, setAnswer] = useState<{ list?: RoomGames; problem?: string }>({});
  const progress = useRef({ isStale: true, isReading: false });
  const latest = useLatest(page);

  async function read() {
    const { isStale, isReading } = progress.current;
    if (!isStale || isReading || !showsTab(latest.current, "games")) return;
    progress.current = { isStale: false, isReading: true };
    try {
      const list: RoomGames = await request(
        "GET",
        `/api/rooms/${latest.current.room.info.code}/games`,
      );
      await Promise.all([...list.games, ...list.races].map(loadVariant));
      setAnswer({ list });
      progress.current.isReading = false;
      read();
    } catch (error) {
      // The next beat or connection tries again.
      progress.current = { isStale: true, isReading: false };
      setAnswer(({ list }) => ({ list, problem: messageOf(error) }));
    }
  }

  const { info, crowd } = page.room;
  const { saved, status } = page.play;
  const { newest } = page.races;
  const listed = [
    ...(answer.list?.scores ?? []),
    ...(answer.list?.games ?? []),
  ] as Partial<Someone>[];
  const isRenamed = ({ person, name }: Someone) =>
    listed.some((each) => each.person === person && each.name !== name);
  const newNames = [info.host, ...crowd.people].filter(isRenamed).map(({ name }) => name);
  const sources = [
    saved.game,
    saved.status,
    newest?.id,
    newest?.status,
    info.code,
    info.host.person,
  ];
  useChange([...sources, status === "live", newNames.join()], () => {
    progress.current.isStale = true;
    read();
  });
  useChange([showsTab(page, "games")], read);
  useAction(({ type }) => type === "beat" && read());
  return answer;
}

function Scores({ scores }: { scores: Score[] }) {
  if (!scores.length) return <p class="muted">{_("Nobody has won here yet.")}</p>;
  return (
    <ol class="scores" aria-label={_("Points")}>
      {scores.map(({ person, name, points, wins }) => (
        <li key={person}>
          <Name>{name}</Name>
          {wins > 0 && (
            <span class="small muted">{ngettext("%(count)s win", "%(count)s wins", wins)}</span>
          )}
          <span class={points === scores[0].points ? "badge brass" : "badge"}>
            {ngettext("%(count)s point", "%(count)s points", points)}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** A race takes one row, and a deal that was passed over takes none. */
function rowsOf({ games, races }: RoomGames) {
  const solo = games.filter((game) => !game.race && (!game.untouched || game.status === "playing"));
  return [
    ...solo.map((game) => ({ at: game.created_at, row: <GameRow key={game.id} {...game} /> })),
    ...races.map((race) => ({ at: race.starts_at, row: <RaceRow key={race.id} {...race} /> })),
  ]
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
    .map(({ row }) => row);
}

/** A replay opens beside the room, so that nobody leaves it by looking. */
function GameRow(game: PlayedGame) {
  const { id, status, name, moves, assisted } = game;
  const won = assisted
    ? ngettext("Won in %(count)s move, assisted", "Won in %(count)s moves, assisted", moves)
    : ngettext("Won in %(count)s move", "Won in %(count)s moves", moves);
  const result = status === "won" ? won : status === "playing" ? _("In play") : _("Unfinished");
  return (
    <li>
      <p>
        <a href={`/g/${id}/`} target="_blank" rel="noopener">
          {dealTitle(game)}
        </a>
        {status !== "playing" && <ReviewLink game={id} class="review" />}
      </p>
      <Name>{name}</Name>
      <span class={status === "won" ? "badge good" : "badge"}>{result}</span>
    </li>
  );
}

function RaceRow(race: PlayedRace) {
  const winners = race.winners.map(({ name }) => name);
  return (
    <li>
      <p>
        <a href={`/races/${race.id}/`} target="_blank" rel="noopener">
          {_("Race: %(deal)s", { deal: dealTitle(race) })}
        </a>
      </p>
      <Name>{formatList(winners, { style: "narrow" })}</Name>
      <span class={winners.length ? "badge good" : "badge"}>
        {winners.length
          ? ngettext("First of %(count)s racer", "First of %(count)s racers", race.racers)
          : _("Nobody won the race")}
      </span>
    </li>
  );
}
