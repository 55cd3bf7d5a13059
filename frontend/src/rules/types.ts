// The shapes that the server sends. Only the type checker reads this file.

import type { LastEvent } from "../net/frames.generated.ts";
import type { Card } from "./cards.ts";

export type { LiveClock, State } from "../net/frames.generated.ts";
export type { Card };

/** Its name in the game, such as "3" or "h". */
export type Pile = string;

/** The cards lying on `card` go with it. Where `to` is a card, the two are paired. */
export type CardMove = { card: Card; to: Pile | Card };

export type Move = CardMove | { draw: true };

/** With `autoplay`, the cards that then go home by themselves are part of the move. */
export type CountedMove = Move & { autoplay?: boolean };

/** A card that is turned over where it lies has the same `from` and `to`. */
export type Step = { from: Pile; to: Pile; cards: Card[]; turned?: boolean };

/** Only its variant knows its fields. It is never changed in place. */
export type Board = object;

/** A board of some game. A State is one. */
export type Position = { variant?: string; board: Board };

/** The first step is the player's. */
export type MoveResult<B = Board> = { steps: Step[]; board: B };

/** How a board came about. Every event is one. */
export type Change = Pick<LastEvent, "kind" | "steps">;

export type GameEvent = LastEvent & { board: Board };

export type Verdict = "winnable" | "lost" | "unknown";
