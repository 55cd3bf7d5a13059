// Choosing a game to go through: from a link to its review, or in a dialog.

import { useEffect, useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { dealTitle } from "../../game/naming.ts";
import { readRaceLink, readReplayLink } from "../../game/replay-link.ts";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { Race } from "../../net/protocol.ts";
import { mayOpenReview } from "../../state/controls.ts";
import { attempt, messageOf } from "../../ui/toast.ts";
import { loadVariant } from "../../variants/load.ts";
import { Field, MenuItem, Problem, useSubmit } from "../common/forms.tsx";
import { showRoomDialog, useRoom } from "../rooms/context.tsx";

type Listed = {
  id: string;
  variant?: string;
  deal: number | null;
  status: string;
  name?: string;
  title?: string;
};
type List = { heading: string; games: Listed[] };

const LISTED = 8;

/** It opens the review here. With a modifier, or while a race is on, it is a plain link. */
export function ReviewLink({ game, ...attributes }: { game: string; id?: string; class: string }) {
  const { page, client } = useRoom();
  function onClick(event: MouseEvent) {
    if (!mayOpenReview(page) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    attempt(() => client.lessons.open(game));
  }
  return (
    <a
      href={`/g/${game}/?review=1`}
      target="_blank"
      rel="noopener"
      onClick={onClick}
      {...attributes}
    >
      {_("Review")}
    </a>
  );
}

export const chooseGame = (client: RoomClient) =>
  showRoomDialog(client, _("Go through a game"), (close) => <Chooser close={close} />);

function Chooser({ close }: { close: () => void }) {
  const { page, client } = useRoom();
  const [recent, setRecent] = useState<List[]>([]);
  const [ofRace, setOfRace] = useState<List>();
  const { onSubmit, problem, setProblem } = useSubmit(async (fields) => {
    const text = String(fields.get("link")).trim();
    const race = readRaceLink(text);
    if (race) return setOfRace(await gamesOfRace(race));
    const link = readReplayLink(text) ?? readReplayLink(`/g/${text}`);
    if (!link) throw new Error(_("That is not the link of a replay."));
    await client.lessons.open(link.id, Number(link.at));
    close();
  });
  const { code } = page.room.info;
  useEffect(() => {
    recentGames(code).then(setRecent, (error) => setProblem(messageOf(error)));
  }, [code, setProblem]);

  return (
    <>
      <form class="stack" onSubmit={onSubmit}>
        {/* It is not focused, since a phone's keyboard would cover the lists. */}
        <Field label={_("Paste the link of any replay, or choose below")}>
          <input
            class="input"
            name="link"
            autocomplete="off"
            aria-invalid={problem ? true : undefined}
          />
        </Field>
        <Problem text={problem} />
        <p class="row actions">
          <button type="submit" class="button primary">
            {_("Open")}
          </button>
        </p>
      </form>
      {(ofRace ? [ofRace] : recent).map((list) => (
        <GameList key={list.heading} {...list} />
      ))}
    </>
  );
}

function GameList({ heading, games }: List) {
  const { client } = useRoom();
  const results: Record<string, string> = {
    won: _("Won"),
    unfinished: _("Unfinished"),
    playing: _("In play"),
  };
  if (!games.length) return null;
  return (
    <>
      <h3>{heading}</h3>
      <div class="choices game-choices">
        {games.map((game) => (
          <MenuItem key={game.id} icon="cards" onPress={() => client.lessons.open(game.id)}>
            {dealTitle(game)}
            <bdi class="muted small emoji">
              {[game.name, results[game.status]].filter(Boolean).join(" · ")}
            </bdi>
          </MenuItem>
        ))}
      </div>
    </>
  );
}

async function recentGames(code: string): Promise<List[]> {
  const [here, own] = await Promise.all([
    request<{ games: Listed[] }>("GET", `/api/rooms/${code}/games`),
    request<{ games: Listed[] }>("GET", "/api/me/games"),
  ]);
  const recent = here.games.slice(0, LISTED);
  const others = own.games
    .filter(({ id }) => !recent.some((game) => game.id === id))
    .slice(0, LISTED);
  await Promise.all([...recent, ...others].map(loadVariant));
  return [
    { heading: _("In this room"), games: recent },
    { heading: _("Your other games"), games: others },
  ];
}

async function gamesOfRace(id: string): Promise<List> {
  const race: Race = await request("GET", `/api/races/${id}`);
  const { variant, deal, racers, status } = race;
  const games = racers.flatMap(({ game, name, status }) =>
    game ? { id: game, variant, deal, name, status: status === "won" ? "won" : "unfinished" } : [],
  );
  if (status !== "over" || !games.length)
    throw new Error(_("That race has no finished games to go through."));
  await loadVariant(race);
  return { heading: _("Whose game?"), games };
}
