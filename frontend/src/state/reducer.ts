// The one reducer. Each feature's part gets every action, and the page as it was before it.

import { reduceAbsence } from "./absence.ts";
import { reduceAttempt } from "./challenges-attempt.ts";
import { NO_CHAT, reduceChat } from "./chat.ts";
import { NO_DEALING, reduceDealing } from "./dealing.ts";
import { NO_LESSON, reduceLessons } from "./lessons.ts";
import { NO_OFFERS, reduceOffers } from "./offers.ts";
import type { Action, Opening, Page } from "./page.ts";
import { CLOSED_PANEL, reducePanel } from "./panel.ts";
import { openPlay, reducePlay } from "./play.ts";
import { reducePrivateBoard } from "./private-board.ts";
import { openRaces, reduceRaces } from "./races.ts";
import { openRoom, reduceRoom } from "./rooms.ts";
import { NO_STAKES, reduceStakes } from "./stakes.ts";
import { openVerdicts, reduceVerdicts } from "./verdicts.ts";
import { reduceView } from "./view.ts";

export const openPage = (opening: Opening): Page => ({
  room: openRoom(opening),
  absence: "unknown",
  play: openPlay(opening),
  dealing: NO_DEALING,
  privateBoard: null,
  lessons: NO_LESSON,
  races: openRaces(opening),
  attempt: opening.attempt ?? null,
  chat: NO_CHAT,
  offers: NO_OFFERS,
  verdicts: openVerdicts(opening.state),
  stakes: NO_STAKES,
  panel: CLOSED_PANEL,
  view: { preferences: opening.preferences, seeThrough: false, pointing: false, explained: null },
});

export function reduce(page: Page, action: Action): Page {
  const play = reducePlay(page.play, action);
  const next: Page = {
    ...page,
    play,
    room: reduceRoom(page.room, action),
    absence: reduceAbsence(page.absence, action),
    dealing: reduceDealing(page.dealing, action),
    privateBoard: reducePrivateBoard(page, action, play),
    lessons: reduceLessons(page, action),
    races: reduceRaces(page, action),
    attempt: reduceAttempt(page.attempt, action),
    chat: reduceChat(page, action),
    offers: reduceOffers(page.offers, action),
    verdicts: reduceVerdicts(page.verdicts, action, play.saved),
    stakes: reduceStakes(page, action, play.saved),
  };
  // These two adapt to what is on show, and have no say in it.
  return { ...next, panel: reducePanel(page, action, next), view: reduceView(next, action) };
}
