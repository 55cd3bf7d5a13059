// What a room offers in place of a frozen board: the replay of its last game.

import { useEffect, useState } from "preact/hooks";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { offersLastGame } from "../../state/absence.ts";
import { Button } from "../common/buttons.tsx";
import { useRoom } from "./context.tsx";

/** A host whose phone has only slept for a moment is waited for. */
const PATIENCE_MS = 60_000;

export function HostAway() {
  const { page, dispatch } = useRoom();
  useEffect(() => {
    if (page.absence !== "brief") return;
    const timer = setTimeout(() => dispatch({ type: "absence_lasted" }), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [page.absence]);
  return offersLastGame(page) ? <LastGame key={page.play.saved.game} /> : null;
}

function LastGame() {
  const { page, dispatch } = useRoom();
  const game = useLastGame();
  if (!game) return null;
  return (
    <section id="host-away" class="notice" aria-labelledby="host-away-title">
      <h2 id="host-away-title" class="emoji">
        {_("%(name)s is away", { name: page.room.info.host.name })}
      </h2>
      <p>{_("The game goes on here when they are back.")}</p>
      <p class="row">
        {/* It opens beside the room, so that nobody misses the host's return. */}
        <a class="button primary wrapping" href={`/g/${game}/`} target="_blank" rel="noopener">
          {_("Replay the last game")}
        </a>
        <Button look="wrapping" shifts onPress={() => dispatch({ type: "absence_dismissed" })}>
          {_("Show the board")}
        </Button>
      </p>
    </section>
  );
}

/** The newest game in which a card was moved. The server is asked only if that is an earlier one. */
function useLastGame() {
  const { play, room } = useRoom().page;
  const isUntouched = play.saved.last.kind === "deal";
  const [earlier, setEarlier] = useState<string>();
  useEffect(() => {
    if (!isUntouched) return;
    const path = `/api/rooms/${room.info.code}/games`;
    request<{ games: { id: string; untouched: boolean }[] }>("GET", path).then(
      ({ games }) => setEarlier(games.find(({ untouched }) => !untouched)?.id),
      () => {},
    );
  }, [isUntouched, room.info.code, play.status]);
  return isUntouched ? earlier : play.saved.game;
}
