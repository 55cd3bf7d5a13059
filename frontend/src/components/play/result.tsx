// The notice of a win, with what it adds for its winner: a personal best, or a streak.

import { useEffect, useState } from "preact/hooks";
import { dailyPath } from "../../daily/paths.ts";
import { dealName } from "../../game/naming.ts";
import { _, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import { preferences, setPreference } from "../../preferences.ts";
import { writeTime } from "../../rules/index.ts";
import type { State } from "../../rules/types.ts";
import { nextDeal } from "../../state/dealing.ts";
import { isHost } from "../../state/rooms.ts";
import { showsResult } from "../../state/shown.ts";
import { ChallengeFriends } from "../challenges/challenge-friends.tsx";
import { ReviewLink } from "../lessons/choosing.tsx";
import { MarginOverRival } from "../races/rivals.tsx";
import { useAction, useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";
import { JoinIn } from "../rooms/join-in.tsx";

export function Result() {
  const { page, shown, client } = useRoom();
  useKeyOffer();
  if (!showsResult(page)) return null;
  const { state } = shown;
  const { info, you } = page.room;
  // A win that the server has yet to save is the host's.
  const { person, name } = state.winner ?? info.host;
  const me = isHost(page) ? info.host : you;
  return (
    <section id="result" class="notice won" aria-labelledby="result-title">
      <h2 id="result-title" class="emoji">
        {person === me?.person ? _("You won") : _("%(name)s won", { name })}
      </h2>
      <p id="result-text" class="figures">
        {describeWin(state, page.view.preferences.clockHidden)}
      </p>
      <MarginOverRival />
      {state.winner && state.winner.person === you?.person && (
        <Records key={state.game} game={state.game} />
      )}
      <p class="row">
        <Control
          name="next-deal"
          look="primary"
          label={_("Next deal")}
          onPress={() => client.command(nextDeal(page))}
        />
        {state.daily && (
          <a class="button wrapping" href={dailyPath(state.variant, state.daily)}>
            {_("Standings and sharing")}
          </a>
        )}
        {/* A game that was dealt on this page has no address until it is saved. */}
        {state.game && (
          <a id="result-replay" class="button" href={`/g/${state.game}/`}>
            {_("Replay")}
          </a>
        )}
        {state.game && <ReviewLink id="result-review" class="button" game={state.game} />}
        {page.play.saved.status === "won" && <ChallengeFriends kind="game" id={state.game} />}
      </p>
      <JoinIn />
    </section>
  );
}

function describeWin(state: State, clockHidden: boolean) {
  const { moves, clock, assisted, advised } = state;
  const values = { deal: dealName(state), time: writeTime(clock) };
  const result = clockHidden
    ? ngettext("%(deal)s in %(count)s move", "%(deal)s in %(count)s moves", moves, values)
    : ngettext(
        "%(deal)s in %(count)s move and %(time)s",
        "%(deal)s in %(count)s moves and %(time)s",
        moves,
        values,
      );
  // Translators: The result is such as "Deal 617 in 80 moves and 4:05". The solver helped.
  if (assisted) return _("%(result)s, assisted.", { result });
  return advised ? _("%(result)s, with advice.", { result }) : _("%(result)s.", { result });
}

type Bests = { fastest: boolean; shortest: boolean; streak: number };

function Records({ game }: { game: string }) {
  const [bests, setBests] = useState<Bests | "failed">();
  useEffect(() => {
    if (bests) return;
    request<Bests>("GET", `/api/games/${game}/records`).then(setBests, () => setBests("failed"));
  }, [game, bests]);
  useAction(({ type }) => type === "beat" && bests === "failed" && setBests(undefined));
  if (!bests || bests === "failed") return null;
  const { fastest, shortest, streak } = bests;
  const sentences = [
    fastest && shortest && _("A personal best: your fastest win, in your fewest moves."),
    fastest && !shortest && _("A personal best: your fastest win."),
    !fastest && shortest && _("A personal best: your fewest moves."),
    streak > 1 && ngettext("A streak of %(count)s win.", "A streak of %(count)s wins.", streak),
  ].filter(Boolean);
  return sentences.length ? (
    <p id="result-records" role="status">
      {sentences.join(" ")}
    </p>
  ) : null;
}

/** After a few wins a host is offered a recovery key, once. */
function useKeyOffer() {
  const { dispatch } = useRoom();
  useAction(async (action, _before, page) => {
    const isSettled = preferences.keyOffered || preferences.keyDeclined;
    if (action.type !== "state" || action.status !== "won" || !isHost(page) || isSettled) return;
    const recovery = await request<{ suggested: boolean }>("GET", "/api/me/recovery").catch(
      () => null,
    );
    if (!recovery?.suggested) return;
    setPreference("keyOffered", true);
    dispatch({ type: "key_offered", game: action.game });
  });
}
