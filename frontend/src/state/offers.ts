// The moves that are in the air: watchers' offers, the solver's hint, and the card in the host's hand.

import type { Arrow } from "../board/board-view.ts";
import type { Guessers, Hint, Hold, Vote } from "../net/frames.generated.ts";
import type { Offer, Offers } from "../net/protocol.ts";
import { deepEqual } from "../rules/index.ts";
import type { Move } from "../rules/types.ts";
import type { Action, Page } from "./page.ts";
import { colourOf, initialOf } from "./people.ts";
import { predicted } from "./play.ts";
import { wholeLineOf } from "./private-board.ts";
import { isHost } from "./rooms.ts";
import { shownOf } from "./shown.ts";

/** Each is the newest of its kind. One that has a `seq` holds only there. */
export type OfferState = {
  offers: Offers | null;
  vote: Vote | null;
  hint: Hint | null;
  held: Hold | null;
  /** This visitor's move, which shows while it is on its way to the server. */
  sending: { seq: number; move: Move } | null;
  /** The offer that the move became. In a crowd it may not be among those that are sent. */
  sent: { offer: string; move: Move } | null;
  guessers: Guessers["scores"] | null;
};

export type OfferAction =
  { type: "guess_sent"; seq: number; move: Move } | { type: "guess_failed" };

export const NO_OFFERS: OfferState = {
  offers: null,
  vote: null,
  hint: null,
  held: null,
  sending: null,
  sent: null,
  guessers: null,
};

const MOST_ARROWS = 4;

export function reduceOffers(state: OfferState, action: Action): OfferState {
  switch (action.type) {
    case "hello":
      return NO_OFFERS;
    case "offers":
      return { ...state, offers: action };
    case "vote": {
      const { offer } = action;
      const sent = offer && state.sending ? { offer, move: state.sending.move } : null;
      return { ...state, vote: action, sending: null, sent };
    }
    case "guess_sent":
      return { ...state, sending: action };
    case "guess_failed":
      return { ...state, sending: null };
    case "guessers":
      return { ...state, guessers: action.scores };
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
export function offersFrame(page: Page): Offers | null {
  const { advice } = page.room.info;
  const { offers } = page.offers;
  const { mode, race, inReview } = shownOf(page);
  if (advice === "off" || (advice === "held" && isHost(page))) return null;
  if (mode === "closed" || race || inReview) return null;
  return offers?.seq === predicted(page.play).state.seq ? offers : null;
}

export const offersOnShow = (page: Page): Offer[] => offersFrame(page)?.offers ?? [];

/** The offer that is this visitor's. */
export const ownOffer = ({ offers: { vote }, play }: Page) =>
  vote?.seq === play.saved.seq ? vote.offer : null;

/** The first move of this visitor's offer, from the moment that they make it. */
export function ownGuess(page: Page) {
  const { sending, sent } = page.offers;
  if (sending?.seq === page.play.saved.seq) return sending.move;
  const [own, offers] = [ownOffer(page), offersOnShow(page)];
  const listed = offers.find(({ offer }) => offer === own)?.moves[0];
  return listed ?? (offers.length && sent?.offer === own ? sent.move : null);
}

export function previewedOffer(page: Page) {
  const board = page.privateBoard;
  if (board?.mode !== "preview") return undefined;
  return offersOnShow(page).find(({ moves }) => deepEqual(moves, wholeLineOf(board)));
}

/** An arrow for each leading choice, in the colour of the first to offer it, and one's own. */
export function offerArrows(page: Page): Arrow[] {
  const { offers = [], tally = [], closes_at } = offersFrame(page) ?? {};
  const [own, { you }] = [ownGuess(page), page.room];
  const arrows = tally
    .filter(({ move }, rank) => rank < MOST_ARROWS || deepEqual(move, own))
    .map(({ move, votes }): Arrow => {
      const first = offers.find(({ moves }) => deepEqual(moves[0], move));
      if (!first) return { move, kind: "offer", votes };
      const initial = votes === 1 && !closes_at ? initialOf(first.names[0]) : undefined;
      return { move, kind: "offer", votes, initial, colour: colourOf({ person: first.people[0] }) };
    });
  if (!own || !you || arrows.some(({ move }) => deepEqual(move, own))) return arrows;
  const mine = { votes: 1, initial: initialOf(you.name), colour: colourOf(you) };
  return [...arrows, { move: own, kind: "offer", ...mine }];
}
