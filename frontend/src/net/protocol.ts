// What travels on a room's socket, as the pages use it. The shapes are generated from the schemas.

import type { Board, Move } from "../rules/types.ts";
import type * as commands from "./commands.generated.ts";
import type * as frames from "./frames.generated.ts";

export type {
  Crowd,
  Frame,
  Marks,
  Offer,
  Offers,
  Racer,
  RoomInfo,
  Someone,
  TextLimits,
  You,
} from "./frames.generated.ts";

export type Role = frames.Hello["role"];
export type ChatLine = frames.Chat;
export type Race = Omit<frames.RaceChanged, "type">;
export type Difficulty = NonNullable<commands.Deal["difficulty"]>;

/** A `presenting` frame that names a game, and so has all of its fields. */
export type Presentation = frames.Presenting & {
  game: string;
  at: number;
  board: Board;
  last: frames.LastEvent;
};

type Without<Union, Field extends string> = Union extends unknown ? Omit<Union, Field> : never;

/** Any command, before it is given its id. */
export type Request = Without<commands.ClientCommand, "id">;

/** What a player wants of their game. `dealtAt` is when a deal was settled on the page. */
export type Intent = Without<
  | (Omit<commands.MakeMove, "card" | "to" | "draw"> & Move)
  | commands.Undo
  | commands.Redo
  | commands.Jump
  | (commands.Deal & { dealtAt?: number }),
  "id" | "seq" | "after"
>;

/** An intent in the queue. */
export type Command = Intent & { id: string; seq: number; after?: string; madeAt?: number };
