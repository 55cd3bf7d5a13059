// The audience's own game: guessing the host's move, and voting on it.

import { _, ngettext } from "../language.ts";
import { unreadLines } from "./chat.ts";
import { offersFrame, ownGuess } from "./offers.ts";
import type { Page } from "./page.ts";
import { isHost, mayAdvise } from "./rooms.ts";
import { shownOf } from "./shown.ts";

/** The vote, while the crowd plays the game on show. `closesAt` is null until the first offer. */
export function voteOnShow(page: Page) {
  const { vote_seconds: seconds } = page.room.info;
  const { mode, race, inReview } = shownOf(page);
  if (!seconds || race || inReview || mode === "closed") return null;
  return { seconds, closesAt: offersFrame(page)?.closes_at ?? null };
}

/** What the line above the table tells this visitor to do, or has them doing. Null is no line. */
export function audienceLine(page: Page) {
  const { mode, race, inReview, movable } = shownOf(page);
  const { saved, log } = page.play;
  const isVoting = !!voteOnShow(page);
  if (isHost(page) || !mayAdvise(page)) return isVoting ? _("The crowd plays.") : null;
  if (race || inReview) return null;
  const guess = ownGuess(page);
  if (guess) {
    const move = log.variant.describeMove(saved.board, guess);
    return isVoting ? _("Your vote: %(move)s", { move }) : _("Your guess: %(move)s", { move });
  }
  // The line stays while it is empty, so that the board keeps its size.
  if (mode !== "watch" || !movable) return isVoting ? _("The crowd plays.") : "";
  return isVoting ? _("Move a card to vote.") : _("Move a card to guess the next move.");
}

/** An upright phone has one row for the chat's newest line and for guessing. This chooses the latter. */
export function tickerShowsGuessing(page: Page) {
  if (!audienceLine(page) || voteOnShow(page)) return false;
  return !!ownGuess(page) || !unreadLines(page).length;
}

/** The scores that follow a greeting are no news. */
export function pointNews(before: Page, after: Page) {
  const pointsOn = ({ offers, room }: Page) =>
    offers.guessers?.find(({ person }) => person === room.you?.person)?.points ?? 0;
  const points = pointsOn(after);
  if (!before.offers.guessers || points <= pointsOn(before)) return null;
  return ngettext("Right! You have %(count)s point.", "Right! You have %(count)s points.", points);
}

export function voteNews(before: Page, after: Page) {
  const isOn = !!after.room.info.vote_seconds;
  if (isOn === !!before.room.info.vote_seconds) return null;
  return isOn ? _("The crowd plays.") : _("The crowd has stopped playing.");
}
