// A challenge's own page: what is next for its reader, and which rows of the grid they are shown.

import type { Challenge, Round } from "../net/challenges.ts";
import type { Someone } from "../net/protocol.ts";
import type { Store } from "./store.ts";

export type ChallengePage = {
  challenge: Challenge;
  you: Someone;
  /** Whether the last try to read the challenge failed. */
  stale: boolean;
  rowsWanted: number;
};

export type ChallengeAction =
  | { type: "challenge_read"; challenge: Challenge }
  | { type: "reading_failed" }
  | { type: "renamed"; name: string }
  | { type: "more_rows_wanted" };

export type ChallengeStore = Store<ChallengePage, ChallengeAction>;

/** A phone is slow to draw many more of a league's cells. */
const ROWS_AT_ONCE = 50;

export const openChallenge = (challenge: Challenge, you: Someone): ChallengePage => ({
  challenge,
  you,
  stale: false,
  rowsWanted: ROWS_AT_ONCE,
});

export function reduceChallenge(page: ChallengePage, action: ChallengeAction): ChallengePage {
  switch (action.type) {
    case "challenge_read":
      return { ...page, challenge: action.challenge, stale: false };
    case "reading_failed":
      return { ...page, stale: true };
    case "renamed":
      return { ...page, you: { ...page.you, name: action.name } };
    case "more_rows_wanted":
      return { ...page, rowsWanted: page.rowsWanted + ROWS_AT_ONCE };
  }
}

export const isRemoved = ({ challenge, you }: ChallengePage) =>
  challenge.removed.some(({ person }) => person === you.person);

export const isUnderWay = ({ attempt }: Round) => attempt?.status === "racing";

export const mayStart = (page: ChallengePage, round: Round) =>
  !round.attempt && !round.closed && !isRemoved(page);

/** An attempt whose clock is running comes first, and then the round that closes soonest. */
export function nextRound(page: ChallengePage) {
  const { rounds } = page.challenge;
  const closing = ({ closes_at }: Round) => (closes_at ? Date.parse(closes_at) : Number.MAX_VALUE);
  const open = rounds.filter((round) => mayStart(page, round));
  return rounds.find(isUnderWay) ?? open.sort((a, b) => closing(a) - closing(b)).at(0);
}

export const ownStanding = ({ challenge, you }: ChallengePage) =>
  challenge.standings.find(({ person }) => person === you.person);

/** The best rows, and the reader's own however far down it is. */
export const rowsOnShow = ({ challenge, you, rowsWanted }: ChallengePage) =>
  challenge.standings.filter(({ person }, row) => row < rowsWanted || person === you.person);
