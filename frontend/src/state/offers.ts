// The moves that are in the air: watchers' offers, the solver's hint, and the card in the host's hand.

import type { Arrow } from "../board/board-view.ts";
import type { Hint, Hold, Vote } from "../net/frames.generated.ts";
import type { Offer, Offers } from "../net/protocol.ts";
import { deepEqual } from "../rules/index.ts";
import type { Action, Page } from "./page.ts";
import { predicted } from "./play.ts";
import { isHost } from "./rooms.ts";
import { shownOf } from "./shown.ts";

/** Each is the newest frame of its kind, and holds only at its `seq`. */
export type OfferState = {
  offers: Offers | null;
  vote: Vote | null;
  hint: Hint | null;
  held: Hold | null;
};

export const NO_OFFERS: OfferState = { offers: null, vote: null, hint: null, held: null };

const MOST_ARROWS = 4;

export function reduceOffers(state: OfferState, action: Action): OfferState {
  switch (action.type) {
    case "hello":
      return NO_OFFERS;
    case "offers":
      return { ...state, offers: action };
    case "vote":
      return { ...state, vote: action };
    case "hint":
      return { ...state, hint: action };
    case "hold":
      return { ...state, held: action };
    case "crowd":
      // A server process that crashes cannot say that its host has put the card down.
      return action.host_online ? state : { ...state, held: null };
    default:
      return state;
  }
}

/** The offers for the live position, wherever the visitor can act on that game. */
export function offersOnShow(page: Page): Offer[] {
  const { advice } = page.room.info;
  const { offers } = page.offers;
  const { mode, race, inReview } = shownOf(page);
  if (advice === "off" || (advice === "held" && isHost(page))) return [];
  if (mode === "closed" || race || inReview) return [];
  return offers?.seq === predicted(page.play).state.seq ? offers.offers : [];
}

/** The offer that is this visitor's. */
export const ownOffer = ({ offers: { vote }, play }: Page) =>
  vote?.seq === play.saved.seq ? vote.offer : null;

/** Lines that start alike share an arrow. */
export function offerArrows(offers: Offer[]): Arrow[] {
  const arrows: (Arrow & { votes: number })[] = [];
  for (const { moves, votes } of offers) {
    const same = arrows.find(({ move }) => deepEqual(move, moves[0]));
    if (same) same.votes += votes;
    else arrows.push({ move: moves[0], kind: "offer", votes });
  }
  return arrows.sort((a, b) => b.votes - a.votes).slice(0, MOST_ARROWS);
}
