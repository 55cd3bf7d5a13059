// What is drawn on the cards, for the room and the overlay alike.

import type { Arrow } from "../board/board-view.ts";
import type { Marking } from "../board/marks/layer.ts";
import { deepEqual } from "../rules/index.ts";
import { currentMarks, sharedBoard } from "./lessons.ts";
import { offerArrows } from "./offers.ts";
import type { Page } from "./page.ts";
import { colourOf } from "./people.ts";
import { reviewArrows } from "./review.ts";
import { isLive, shownOf } from "./shown.ts";
import { stakesArrows } from "./stakes.ts";

export function arrowsOf(page: Page): Arrow[] {
  const shown = shownOf(page);
  if (shown.inReview && page.lessons.replay) return reviewArrows(page.lessons.replay);
  // They take the place of the offers, which would lie on the same cards.
  const judged = stakesArrows(page);
  if (judged) return judged;
  if (!isLive(shown)) return [];
  const { hint } = page.offers;
  const offered = offerArrows(page);
  if (hint?.seq !== shown.state.seq || !hint.move) return offered;
  // An offer of the same move would cover the hint, so the two share an arrow.
  const same = offered.find(({ move }) => deepEqual(move, hint.move));
  const shared: Arrow = { move: hint.move, kind: "hint", ...(same && { votes: same.votes }) };
  return [...offered.filter((each) => each !== same), shared];
}

/** The card that the host has picked up. */
export function heldCardOf(page: Page) {
  const { held } = page.offers;
  return shownOf(page).mode === "watch" && held?.seq === page.play.saved.seq ? held.card : null;
}

/** The host's page runs ahead of the server, whose marks are then for another board. */
export function showsSharedBoard(page: Page) {
  const shown = shownOf(page);
  return (isLive(shown) || shown.inReview) && deepEqual(shown.state.board, sharedBoard(page));
}

/** Everyone's rings and arrows. The host's need no name. */
export function markingsOf(page: Page): Marking[] {
  const all = currentMarks(page);
  if (!all.length || !showsSharedBoard(page)) return [];
  return all.map((each) => ({
    marks: each.marks,
    colour: colourOf(each),
    name: each.host ? "" : each.name,
  }));
}

/** Whether the slider made the last change, which is then neither animated nor announced. */
export const wasScrubbed = ({ privateBoard, lessons }: Page) =>
  (privateBoard ?? lessons.replay)?.scrubbed ?? false;
