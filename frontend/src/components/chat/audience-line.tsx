// The line above the table that carries the audience's game: a guess, a vote, and who leads.

import { secondsUntil } from "../../game/clock.ts";
import { _ } from "../../language.ts";
import { audienceLine, voteOnShow } from "../../state/guesses.ts";
import { isHost } from "../../state/rooms.ts";
import { Button } from "../common/buttons.tsx";
import { useTicks } from "../common/hooks.ts";
import { useRoom } from "../rooms/context.tsx";
import { stopVoting } from "../rooms/later.tsx";
import { Guessers } from "./guessers.tsx";

const TICK_MS = 200;

export function AudienceLine() {
  const { page, client } = useRoom();
  const [text, vote] = [audienceLine(page), voteOnShow(page)];
  useTicks(vote?.closesAt ? TICK_MS : null);
  if (text === null) return null;
  const left = vote?.closesAt
    ? Math.min(vote.seconds, secondsUntil(vote.closesAt, client.time.now))
    : null;
  return (
    <div
      id="audience-line"
      class={vote ? "voting" : undefined}
      style={{ "--left": vote && left ? left / vote.seconds : 0 }}
    >
      <p class={left === null ? undefined : "counting"}>{text}</p>
      {left === null ? (
        <Guessers scores={page.offers.guessers} most={1} />
      ) : (
        <b id="countdown" class="figures" role="timer">
          {_("Next move in %(seconds)s s", { seconds: left })}
        </b>
      )}
      {vote && isHost(page) && (
        <Button look="small" shifts onPress={() => stopVoting(client)}>
          {_("Stop")}
        </Button>
      )}
    </div>
  );
}
