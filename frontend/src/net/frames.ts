// What travels on a room's socket. Only the type checker reads this file.

import type { RaceFrame } from "../race/types.ts";
import type { Board, Card, Move, State, Verdict } from "../rules/types.ts";

export type Role = "host" | "watcher";
type RescueOutcome = "returned" | "still_winnable" | "never_winnable" | "unknown";
export type Person = { person: string; name: string };
export type You = Person & { muted: boolean; named: boolean };
export type Crowd = { watchers: number; host_online: boolean; people: Person[] };
export type Limits = { name: number; title: number; chat: number; suggestion: number };
export type Offer = { offer: string; moves: Move[]; votes: number; names: string[] };

export type RoomInfo = {
  code: string;
  title: string;
  activity: "playing" | "presenting" | "racing";
  /** The race that is on, or whose result is still on show. */
  race: string | null;
  public: boolean;
  advice: "open" | "held" | "off";
  verdicts: boolean;
  host: Person;
  /** Who opened the room. */
  founder: string | null;
  /** The watchers who ask for a turn. */
  asking: Person[];
  /** The watcher who has been offered the room. */
  heir: string | null;
  /** The watcher who turned down the last such offer. */
  declined_by: string | null;
  muted: string[];
  listable: boolean;
  locked: boolean;
  slow_seconds: number;
};

type ChatLineBase = Person & { line: number; game: string; seq: number; at: string };
export type ChatLine = ChatLineBase &
  ({ type: "chat"; text: string; host: boolean } | { type: "suggestion"; moves: Move[] });

export type Marks = Person & {
  type: "marks";
  seq: number;
  host: boolean;
  marks: { card: Card; to?: string }[];
};
export type Presenting = {
  type: "presenting";
  game: string;
  at: number;
  moves: Move[];
  request: string;
} & Pick<State, "variant" | "deal" | "board" | "last">;

export type Frame =
  | State
  | ChatLine
  | RaceFrame
  | {
      type: "hello";
      now: string;
      role: Role;
      you: You | null;
      room: RoomInfo;
      crowd: Crowd;
      limits: Limits;
      removed: Person[];
      waiting?: Person[];
      overlay_key?: string;
      signed_out?: boolean;
    }
  | {
      type: "room";
      room: RoomInfo;
      you: You | null;
      removed: Person[];
      waiting?: Person[];
      overlay_key?: string;
    }
  | ({ type: "crowd" } & Crowd)
  | ({ type: "game" } & Pick<State, "seq" | "assisted" | "live_clock" | "winner">)
  | { type: "rescued"; seq: number; outcome: RescueOutcome }
  | { type: "beat"; seq: number }
  | { type: "ack"; id: string; seq: number }
  | {
      type: "error";
      id: string;
      error: string;
      message: string;
      unexpected?: boolean;
      retry_after?: number;
    }
  | { type: "warning"; message: string }
  | { type: "hold"; seq: number; card: Card | null }
  | Marks
  | Presenting
  | { type: "presenting"; game: null }
  | { type: "chat_cleared" }
  | { type: "line_deleted"; line: number }
  | { type: "earlier_chat"; before: number; released: boolean }
  | { type: "vote"; seq: number; offer: string | null }
  | { type: "reactions"; counts: Record<string, number> }
  | { type: "offers"; seq: number; offers: Offer[] }
  | { type: "verdict"; seq: number; verdict: Verdict }
  | { type: "strip"; game: string; spans: [number, Verdict][] }
  | { type: "hint"; seq: number; verdict: Verdict; move: Move | null }
  | { type: "judgement"; request: string; verdict: Verdict };

/** What the host wants of the game. */
export type Intent = { clock?: number } & (
  | (Move & { type: "move"; autoplay: boolean })
  | { type: "undo" }
  | { type: "redo" }
  | { type: "jump"; node: number }
  | {
      type: "deal";
      deal?: number;
      board?: Board;
      variant?: string;
      any_deal?: boolean;
      difficulty?: string;
      dealtAt?: number;
    }
);

export type Command = Intent & { id: string; seq: number; after?: string; madeAt?: number };
