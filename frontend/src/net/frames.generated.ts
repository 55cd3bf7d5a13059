// `make build` writes this from docs/schemas/frames.json.

import type {Board, CountedMove, Move, Step} from "../rules/types.ts";

export type Frame =
  | Hello
  | State
  | GameChanged
  | Ack
  | Error
  | WarningGiven
  | Beat
  | Crowd
  | RoomChanged
  | Hold
  | Chat
  | Suggestion
  | ChatCleared
  | LineDeleted
  | EarlierChat
  | Reactions
  | Offers
  | Vote
  | Guessers
  | VerdictGiven
  | VerdictHistoryGiven
  | ChoicesGiven
  | ChoiceHistory
  | LosingMoveGiven
  | Hint
  | Rescued
  | Judgement
  | Presenting
  | Marks
  | RaceChanged
  | RaceBoard
  | RaceVerdict
  | Patch;

/**
 * Comes on joining, and again when the socket's role changes.
 */
export interface Hello {
  type: "hello";
  role: "host" | "watcher";
  you: You | null;
  room: RoomInfo;
  crowd: Crowd;
  limits: TextLimits;
  /**
   * The server's time, against which `live_clock` is read.
   */
  now: string;
  /**
   * The watchers who are kept out. Empty for all but the host.
   */
  removed: Someone[];
  /**
   * For the host. Who asks to pass the lock.
   */
  waiting?: Someone[];
  /**
   * For the host. As `key` it lets an overlay past a lock.
   */
  overlay_key?: string;
  /**
   * `you` is null because of a sign-out.
   */
  signed_out?: boolean;
}
export interface You {
  person: string;
  name: string;
  muted: boolean;
  /**
   * False while they have the name that the server made up.
   */
  named: boolean;
}
export interface RoomInfo {
  code: string;
  title: string;
  /**
   * It is `racing` from a race's opening until its end.
   */
  activity: "playing" | "presenting" | "racing";
  /**
   * The race that is on, or whose result is still on show.
   */
  race: string | null;
  public: boolean;
  advice: "open" | "held" | "off";
  verdicts: boolean;
  host: Someone;
  /**
   * Who opened the room, and can take it back.
   */
  founder: string | null;
  /**
   * The watchers who ask for a turn, in that order.
   */
  asking: Someone[];
  /**
   * The watcher who has been offered the room.
   */
  heir: string | null;
  /**
   * Who turned down the last such offer.
   */
  declined_by: string | null;
  muted: string[];
  /**
   * Whether the operator lets it be `public`.
   */
  listable: boolean;
  /**
   * Newcomers are kept out.
   */
  locked: boolean;
  /**
   * The least time between a watcher's lines.
   */
  slow_seconds: number;
  /**
   * While the crowd plays, how long a vote takes.
   */
  vote_seconds: number | null;
  /**
   * What the host has dealt of a challenge.
   */
  round: RoundOnShow | null;
}
export interface Someone {
  person: string;
  name: string;
}
/**
 * A round that a host has dealt in their room. It does not give the challenge's link away.
 */
export interface RoundOnShow {
  /**
   * It is on show for as long as this is the room's game.
   */
  game: string;
  number: number;
  /**
   * How many rounds its challenge has.
   */
  count: number;
  title: string;
  note: string;
}
export interface Crowd {
  type: "crowd";
  watchers: number;
  host_online: boolean;
  /**
   * The first few dozen watchers that have a name.
   */
  people: Someone[];
}
export interface TextLimits {
  name: number;
  title: number;
  chat: number;
  suggestion: number;
}
/**
 * The whole game as it stands. A client draws the highest `seq` that it has seen.
 */
export interface State {
  type: "state";
  seq: number;
  game: string;
  variant: string;
  deal: number | null;
  status: "playing" | "won" | "unfinished";
  score: number;
  moves: number;
  clock: number;
  assisted: boolean;
  advised: boolean;
  board: Board;
  last: LastEvent;
  live_clock: LiveClock;
  /**
   * Who won, whoever hosts the room by now.
   */
  winner: Someone | null;
  /**
   * What its position is called. Else left out.
   */
  title?: string;
  /**
   * The day whose deal this is. Else left out.
   */
  daily?: string;
  /**
   * What the deal was asked to be. Else left out.
   */
  difficulty?: "easy" | "medium" | "hard";
}
/**
 * An event without its board, which the State around it holds.
 */
export interface LastEvent {
  seq: number;
  kind: "deal" | "move" | "undo" | "redo" | "jump";
  at: string;
  /**
   * Where it arrives in the game's tree. The deal is node 0.
   */
  node: number;
  /**
   * The parent of that node.
   */
  parent: number | null;
  steps: Step[];
  /**
   * The length of the line from the deal to that node.
   */
  moves: number;
  /**
   * Milliseconds of play so far.
   */
  clock: number;
  /**
   * Whether a watcher had offered this move.
   */
  advised: boolean;
}
/**
 * The game's clock between events. It runs on from `reading` between the two server times.
 */
export interface LiveClock {
  /**
   * In milliseconds.
   */
  reading: number;
  since: string;
  /**
   * Equal to `since` while the clock is stopped.
   */
  until: string;
  /**
   * The game is compared with others', so it is timed from the deal with no stop.
   */
  server_time?: boolean;
}
/**
 * Replaces these fields of the State of this `seq`. They can change without an event.
 */
export interface GameChanged {
  type: "game";
  seq: number;
  assisted: boolean;
  live_clock: LiveClock;
  winner: Someone | null;
}
export interface Ack {
  type: "ack";
  id: string;
  seq: number;
}
export interface Error {
  type: "error";
  /**
   * Null when the message had no readable id.
   */
  id: string | null;
  error:
    | "illegal_move"
    | "stale"
    | "forbidden"
    | "bad_message"
    | "rate_limited"
    | "game_over"
    | "limit_reached"
    | "unavailable"
    | "not_found"
    | "unconfirmed";
  message: string;
  /**
   * With `unavailable`: a fault in the server, which resending may never cure.
   */
  unexpected: boolean;
  /**
   * In a slowed chat, the seconds left to wait.
   */
  retry_after?: number;
}
/**
 * Comes after joining, when the socket's cookie was ignored because of its origin.
 */
export interface WarningGiven {
  type: "warning";
  message: string;
}
export interface Beat {
  type: "beat";
  seq: number;
}
export interface RoomChanged {
  type: "room";
  room: RoomInfo;
  you: You | null;
  /**
   * The watchers who are kept out. Empty for all but the host.
   */
  removed: Someone[];
  /**
   * For the host. Who asks to pass the lock.
   */
  waiting?: Someone[];
  /**
   * For the host. As `key` it lets an overlay past a lock.
   */
  overlay_key?: string;
}
/**
 * The card that the host has picked up.
 */
export interface Hold {
  type: "hold";
  seq: number;
  card: string | null;
}
export interface Chat {
  person: string;
  name: string;
  /**
   * Numbers a room's chat lines and suggestions together.
   */
  line: number;
  game: string;
  seq: number;
  at: string;
  type: "chat";
  text: string;
  host: boolean;
}
export interface Suggestion {
  person: string;
  name: string;
  /**
   * Numbers a room's chat lines and suggestions together.
   */
  line: number;
  game: string;
  seq: number;
  at: string;
  type: "suggestion";
  moves: Move[];
}
export interface ChatCleared {
  type: "chat_cleared";
}
export interface LineDeleted {
  type: "line_deleted";
  line: number;
}
/**
 * There may be lines that this socket was not sent. The room's `/chat` route has them.
 */
export interface EarlierChat {
  type: "earlier_chat";
  /**
   * Lines before this one may be missing.
   */
  before: number;
  /**
   * Whether held lines have just been released to the host.
   */
  released: boolean;
}
export interface Reactions {
  type: "reactions";
  counts: {
    [k: string]: number;
  };
}
/**
 * The suggested lines that still apply, merged, with the most votes first.
 */
export interface Offers {
  type: "offers";
  seq: number;
  offers: Offer[];
  /**
   * The leading choices. A vote would play the first.
   */
  tally: Votes[];
  /**
   * When the vote closes, if a count is running.
   */
  closes_at: string | null;
}
export interface Offer {
  offer: string;
  moves: Move[];
  votes: number;
  /**
   * The first few of those who offered it.
   */
  names: string[];
  /**
   * Their ids, in the same order.
   */
  people: string[];
}
export interface Votes {
  move: Move;
  /**
   * How many offers begin with this choice.
   */
  votes: number;
}
/**
 * To one watcher: the offer that is theirs at `seq`, or null if it has been taken away.
 */
export interface Vote {
  type: "vote";
  seq: number;
  offer: string | null;
}
/**
 * Those who have most often offered the move that was then made. On joining, and on change.
 */
export interface Guessers {
  type: "guessers";
  scores: GuessScore[];
}
export interface GuessScore {
  person: string;
  name: string;
  points: number;
}
/**
 * To watchers only. When the host plays faster than the solver, it skips to the newest.
 */
export interface VerdictGiven {
  type: "verdict";
  seq: number;
  verdict: "winnable" | "lost" | "unknown";
}
/**
 * To watchers only: on joining, and whenever the past is corrected. It replaces the last.
 */
export interface VerdictHistoryGiven {
  type: "strip";
  game: string;
  /**
   * A seq and its verdict, which lasts until the next.
   */
  spans: [number, "winnable" | "lost" | "unknown"][];
}
/**
 * To those who get `verdict`: on joining, and after each. The next move may overtake it.
 */
export interface ChoicesGiven {
  /**
   * The position after it is winnable.
   */
  safe: Move[];
  /**
   * The position after it is lost.
   */
  losing: Move[];
  unknown: Move[];
  type: "choices";
  seq: number;
}
/**
 * To those who get `verdict`: on joining, and when the past is filled in.
 */
export interface ChoiceHistory {
  type: "choice_history";
  game: string;
  /**
   * A seq, and its safe, losing and unknown choices, for the last 120 events.
   */
  counts: [number, number, number, number][];
}
/**
 * Follows the `choices` of a lost position, if the game could be won before.
 */
export interface LosingMoveGiven {
  type: "losing_move";
  /**
   * The lost position that is on show.
   */
  seq: number;
  /**
   * That of `board`.
   */
  node: number;
  /**
   * The seq at which the game first came to `board`.
   */
  at: number;
  /**
   * Which move of the line it was, counted from 1.
   */
  number: number;
  /**
   * The last position that is known to be winnable.
   */
  board: Board;
  move: Move;
  /**
   * A move that would have kept the win.
   */
  instead: Move | null;
  /**
   * If false, a later move may be the one that lost.
   */
  certain: boolean;
}
/**
 * Answers `hint`, and without a move `rescue`. `seq` is the position that was asked about.
 */
export interface Hint {
  type: "hint";
  seq: number;
  verdict: "winnable" | "lost" | "unknown";
  move: Move | null;
}
/**
 * Follows the `hint` that answers `rescue`. Only with `returned` has the board changed.
 */
export interface Rescued {
  type: "rescued";
  /**
   * Where it leaves the room.
   */
  seq: number;
  outcome: "returned" | "still_winnable" | "never_winnable" | "unknown";
}
export interface Judgement {
  type: "judgement";
  /**
   * The id of the `judge` command.
   */
  request: string;
  verdict: "winnable" | "lost" | "unknown";
}
/**
 * The position that the host is showing. With a null `game` the room is back to live.
 */
export interface Presenting {
  type: "presenting";
  game: string | null;
  at: number | null;
  moves: CountedMove[];
  board: Board | null;
  variant?: string;
  deal: number | null;
  /**
   * The event `at`. After `moves` it has the last one's steps.
   */
  last: LastEvent | null;
  /**
   * The id of the `present` command.
   */
  request: string | null;
}
/**
 * Replaces this person's marks. They are on the presented board, if there is one.
 */
export interface Marks {
  person: string;
  name: string;
  type: "marks";
  /**
   * They lapse when the room's `seq` passes this.
   */
  seq: number;
  host: boolean;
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
/**
 * To everyone: on joining, and on change at most four times a second.
 */
export interface RaceChanged {
  id: string;
  variant: string;
  status: "open" | "countdown" | "running" | "over";
  /**
   * Null until it runs, and for a position.
   */
  deal: number | null;
  /**
   * That of its position. It may be empty.
   */
  title: string;
  /**
   * The time limit.
   */
  seconds: number;
  /**
   * Null while it is open, and if it never ran.
   */
  starts_at: string | null;
  /**
   * When the time limit is reached.
   */
  ends_at: string | null;
  /**
   * When it was over, which may be sooner.
   */
  ended_at: string | null;
  /**
   * Whether the time limit ended it.
   */
  timed_out: boolean;
  /**
   * The code of the caller's own table, from the start on.
   */
  table: string | null;
  /**
   * In the order of their places.
   */
  racers: Racer[];
  type: "race";
}
export interface Racer {
  person: string;
  name: string;
  status: "racing" | "won" | "out";
  score: number;
  moves: number;
  /**
   * Milliseconds from their start to the saving of the win.
   */
  time: number | null;
  /**
   * Equal results share a place, and the next is skipped.
   */
  place: number;
  /**
   * One for each racer below, and one for winning the deal.
   */
  points: number;
  /**
   * A first place that won the deal, or is ahead of someone.
   */
  victory: boolean;
  /**
   * Null before the start, once deleted, and to a rival who is still racing.
   */
  game: string | null;
}
/**
 * To all who are not racing: every table on joining, then each change.
 */
export interface RaceBoard {
  type: "race_board";
  race: string;
  person: string;
  state: State;
}
/**
 * To all who are not racing, while the room has verdicts on. It may skip to the newest.
 */
export interface RaceVerdict {
  type: "race_verdict";
  race: string;
  person: string;
  /**
   * That of the table's State.
   */
  seq: number;
  verdict: "winnable" | "lost" | "unknown";
}
/**
 * Only with `?patches=1`: stands for a race's frame, as its difference from the last one.
 */
export interface Patch {
  type: "patch";
  /**
   * `race`, `race_board.PERSON` or `race_verdict.PERSON`.
   */
  of: string;
  /**
   * The last such frame's text is cut after each comma and colon, and read from piece 0. A number above 0 copies that many pieces, a string takes the place of one, and any other number, -N, moves to piece N.
   */
  edits: (number | string)[];
}
