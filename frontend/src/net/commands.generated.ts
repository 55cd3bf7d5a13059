// `make build` writes this from docs/schemas/commands.json.

import type {Board, CountedMove, Move} from "../rules/types.ts";

export type ClientCommand =
  | MakeMove
  | Undo
  | Redo
  | Jump
  | Deal
  | Ping
  | Say
  | Suggest
  | React
  | Rename
  | PickUp
  | SetClock
  | Dismiss
  | Mute
  | Remove
  | Admit
  | DeleteLine
  | ClearChat
  | ReplaceLink
  | HandOver
  | AskTurn
  | DeclineTurn
  | TakeBack
  | AskHint
  | Rescue
  | Judge
  | Present
  | Point
  | AnswerHandOver;

export interface MakeMove {
  id: string;
  seq: number;
  /**
   * The command that this one was queued behind. Unless that is what made the room's current `seq`, this one is stale.
   */
  after?: string;
  /**
   * The host's own reading of the game's clock, in milliseconds.
   */
  clock?: number;
  /**
   * For a command that waited offline: the milliseconds since it was made. It dates a `deal` number, and says on which day a daily deal was won.
   */
  age?: number;
  card?: string;
  /**
   * A pile, or the card to pair with.
   */
  to?: string;
  draw?: boolean;
  type: "move";
  autoplay?: boolean;
}
export interface Undo {
  id: string;
  seq: number;
  /**
   * The command that this one was queued behind. Unless that is what made the room's current `seq`, this one is stale.
   */
  after?: string;
  /**
   * The host's own reading of the game's clock, in milliseconds.
   */
  clock?: number;
  /**
   * For a command that waited offline: the milliseconds since it was made. It dates a `deal` number, and says on which day a daily deal was won.
   */
  age?: number;
  type: "undo";
}
export interface Redo {
  id: string;
  seq: number;
  /**
   * The command that this one was queued behind. Unless that is what made the room's current `seq`, this one is stale.
   */
  after?: string;
  /**
   * The host's own reading of the game's clock, in milliseconds.
   */
  clock?: number;
  /**
   * For a command that waited offline: the milliseconds since it was made. It dates a `deal` number, and says on which day a daily deal was won.
   */
  age?: number;
  type: "redo";
}
export interface Jump {
  id: string;
  seq: number;
  /**
   * The command that this one was queued behind. Unless that is what made the room's current `seq`, this one is stale.
   */
  after?: string;
  /**
   * The host's own reading of the game's clock, in milliseconds.
   */
  clock?: number;
  /**
   * For a command that waited offline: the milliseconds since it was made. It dates a `deal` number, and says on which day a daily deal was won.
   */
  age?: number;
  type: "jump";
  node: number;
}
/**
 * The room's next game: a random deal unless another is asked for.
 */
export interface Deal {
  id: string;
  seq: number;
  /**
   * The command that this one was queued behind. Unless that is what made the room's current `seq`, this one is stale.
   */
  after?: string;
  /**
   * The host's own reading of the game's clock, in milliseconds.
   */
  clock?: number;
  /**
   * For a command that waited offline: the milliseconds since it was made. It dates a `deal` number, and says on which day a daily deal was won.
   */
  age?: number;
  deal?: number;
  board?: Board;
  /**
   * What the position is called. Left out, a `board` has the title under which the host saved or imported it.
   */
  board_title?: string;
  /**
   * A random deal need not be winnable.
   */
  any_deal?: boolean;
  /**
   * Deals that day's deal.
   */
  daily?: string;
  /**
   * A first attempt at `daily` may appear in its standings.
   */
  listed?: boolean;
  /**
   * With `daily`: the minutes by which the player's clock is ahead of UTC. Their day then ends at their own midnight, and not when it ends everywhere.
   */
  utc_offset?: number;
  /**
   * FreeCell only: by how few free cells the solver needs.
   */
  difficulty?: "easy" | "medium" | "hard";
  type: "deal";
  /**
   * Left out, the game stays.
   */
  variant?: string;
}
/**
 * Open to any socket. Its `ack` shows that the connection is alive.
 */
export interface Ping {
  id: string;
  type: "ping";
}
/**
 * Resending a posted line, with its `id`, gets an `ack` and posts nothing.
 */
export interface Say {
  id: string;
  type: "chat";
  text: string;
}
export interface Suggest {
  id: string;
  type: "suggest";
  seq: number;
  moves: Move[];
}
export interface React {
  id: string;
  type: "react";
  reaction: "clap" | "wow" | "think" | "laugh" | "ouch" | "heart";
}
export interface Rename {
  id: string;
  type: "rename";
  name: string;
}
/**
 * Shows watchers the card in the host's hand. Null puts it down.
 */
export interface PickUp {
  id: string;
  type: "hold";
  card: string | null;
}
/**
 * Only the host's. It stops the game's clock, or lets it run for a minute from now.
 */
export interface SetClock {
  id: string;
  type: "clock";
  running: boolean;
}
export interface Dismiss {
  id: string;
  type: "dismiss";
  offer: string;
}
export interface Mute {
  id: string;
  type: "mute";
  person: string;
  muted?: boolean;
}
export interface Remove {
  id: string;
  type: "remove";
  person: string;
  /**
   * Deletes all that they said here too.
   */
  delete_lines?: boolean;
}
/**
 * Only the host's. Lets one person into a locked room, or declines their request to enter.
 */
export interface Admit {
  id: string;
  type: "admit";
  person: string;
  admitted?: boolean;
}
/**
 * The host's, or the author's. It also takes away the offer that the line made.
 */
export interface DeleteLine {
  id: string;
  type: "delete_line";
  line: number;
}
export interface ClearChat {
  id: string;
  type: "clear_chat";
}
export interface ReplaceLink {
  id: string;
  type: "replace_link";
}
/**
 * Offers the room to a watcher. Null takes the offer back.
 */
export interface HandOver {
  id: string;
  type: "hand_over";
  person: string | null;
}
/**
 * A watcher asks to be handed the room, or with `asking` false withdraws the request.
 */
export interface AskTurn {
  id: string;
  type: "ask_turn";
  asking?: boolean;
}
export interface DeclineTurn {
  id: string;
  type: "decline_turn";
  person: string;
}
/**
 * Only the founder's, and only once the host has gone.
 */
export interface TakeBack {
  id: string;
  type: "take_back";
}
/**
 * Only the host's. It marks the game as assisted.
 */
export interface AskHint {
  id: string;
  type: "hint";
  seq: number;
}
/**
 * Jumps back to the last winnable position, if there is one to go back to. Assisted too.
 */
export interface Rescue {
  id: string;
  seq: number;
  /**
   * The command that this one was queued behind. Unless that is what made the room's current `seq`, this one is stale.
   */
  after?: string;
  /**
   * The host's own reading of the game's clock, in milliseconds.
   */
  clock?: number;
  /**
   * For a command that waited offline: the milliseconds since it was made. It dates a `deal` number, and says on which day a daily deal was won.
   */
  age?: number;
  type: "rescue";
}
/**
 * A watcher's question about their private copy of the board.
 */
export interface Judge {
  id: string;
  type: "judge";
  board: Board;
  /**
   * Left out, it is the room's.
   */
  variant?: string;
}
/**
 * Only the host's. Shows the room a saved game, or with a null `game` goes back to live.
 */
export interface Present {
  id: string;
  type: "present";
  game: string | null;
  /**
   * One of its events. A `game` needs it.
   */
  at?: number;
  /**
   * Played from there.
   */
  moves?: CountedMove[];
  /**
   * So many moves of the line on show come before `moves`.
   */
  keep?: number;
}
/**
 * Replaces the sender's marks, of which there may be 8.
 */
export interface Point {
  id: string;
  type: "point";
  marks: Mark[];
}
/**
 * A ring on `card`, or with `to` an arrow from it.
 */
export interface Mark {
  card: string;
  /**
   * A pile, or the card to pair with.
   */
  to?: string;
}
export interface AnswerHandOver {
  id: string;
  type: "answer_hand_over";
  accept: boolean;
}
