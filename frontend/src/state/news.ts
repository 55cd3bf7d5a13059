// What a visitor is told in passing when the state changes.

import { VERDICT_WORDS } from "../game/verdict-words.ts";
import { _ } from "../language.ts";
import type { Race } from "../net/protocol.ts";
import { describeOutcome } from "../races/standings.ts";
import { pointNews, voteNews } from "./guesses.ts";
import type { Action, Page } from "./page.ts";
import { wasCalledOff } from "./races.ts";
import { asksForTurn, isHost, isOfferedRoom } from "./rooms.ts";

/** What is `spoken` goes to screen readers alone, since the page shows it already. */
export type News = { text: string; spoken?: boolean };

export function newsOf(action: Action, before: Page, after: Page): News[] {
  if (action.type === "race") return raceNews(before, action);
  const point = action.type === "guessers" && pointNews(before, after);
  if (point) return [{ text: point }];
  if (action.type === "judgement" && after.verdicts !== before.verdicts) {
    const text = _("Your copy: %(verdict)s", { verdict: VERDICT_WORDS[action.verdict] });
    return [{ text, spoken: true }];
  }
  if (action.type !== "hello" && action.type !== "room") return [];
  const texts = [newHost, declinedOffer, withdrawnOffer, endOfWaiting, voteNews].map((t) =>
    t(before, after),
  );
  return texts.flatMap((text) => (text ? { text } : []));
}

function newHost(before: Page, after: Page) {
  if (isHost(before) === isHost(after)) return null;
  if (isHost(after)) return _("You are the host now.");
  // A host whom the server fails to recognise becomes a watcher, but nobody has taken over.
  const { person, name } = after.room.info.host;
  return person !== before.room.info.host.person && _("%(name)s is the host now.", { name });
}

function declinedOffer(before: Page, after: Page) {
  const declined = after.room.info.declined_by;
  if (!isHost(after) || !declined || declined === before.room.info.declined_by) return null;
  const name = after.room.crowd.people.find(({ person }) => person === declined)?.name;
  return name ? _("%(name)s declined the room.", { name }) : _("The watcher declined the room.");
}

function withdrawnOffer(before: Page, after: Page) {
  const { info, you } = after.room;
  const answered = [info.host.person, info.declined_by].includes(you?.person ?? "");
  const ended = isOfferedRoom(before) && !asksForTurn(before) && !isOfferedRoom(after);
  return ended && !answered && _("The offer of the room was withdrawn.");
}

function endOfWaiting(before: Page, after: Page) {
  const hasTheRoom = after.room.info.host.person === after.room.you?.person;
  const ended = asksForTurn(before) && !asksForTurn(after) && !hasTheRoom;
  return ended && _("You are not waiting for a turn any more.");
}

function raceNews({ races: { newest }, room }: Page, race: Race): News[] {
  const was = newest?.id === race.id ? newest.status : null;
  const spoken = (text: string) => [{ text, spoken: true }];
  if (race.status === was) return [];
  if (race.status === "open") return spoken(_("A race is open. Press Join to take part."));
  if (race.status === "running") return spoken(_("The race is on."));
  if (race.status !== "over" || !was) return [];
  if (wasCalledOff(race)) return [{ text: _("The race was called off.") }];
  return spoken(describeOutcome(race, room.you?.person));
}
