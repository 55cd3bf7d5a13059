// Finding a position to play: a pasted board, a replay's link, or a board that was imported.

import { readReplayLink } from "../../game/replay-link.ts";
import { _ } from "../../language.ts";
import type { Outcome } from "../../lists/import-results.ts";
import { request } from "../../net/api.ts";
import { variantOf } from "../../rules/index.ts";
import type { Board, GameEvent } from "../../rules/types.ts";
import { toast } from "../../ui/toast.ts";

export type Position = { variant?: string; deal: number | null; start: Board; title?: string };
export type SavedBoard = Position & { id: string; title: string };

export const savedBoards = async () =>
  (await request<{ boards: SavedBoard[] }>("GET", "/api/me/boards")).boards;

/** @param variant It is the game of a board that fits several. */
export function readPosition(text: string, variant: string, title: string): Promise<Position> {
  const link = readReplayLink(text);
  return link ? linked(link) : imported(text, title, variant);
}

async function linked({ id, at }: { id: string; at: string | null }): Promise<Position> {
  const game: Position = await request("GET", `/api/games/${id}`);
  if (!at) return game;
  const path = `/api/games/${id}/events?after=${+at - 1}&limit=1`;
  const [event] = (await request<{ events: GameEvent[] }>("GET", path)).events;
  if (event?.seq !== +at) throw new Error(_("That game has no such position."));
  return event.node ? { variant: game.variant, deal: null, start: event.board } : game;
}

/** The board joins the host's imported ones. */
async function imported(text: string, title: string, variant: string) {
  // An exported board says which game it is of, and text is always the default game's.
  const isKnown = variant === variantOf({}).name || text.includes('"variant"');
  const path = `/api/games/import${isKnown ? "" : `?variant=${variant}`}`;
  const { games } = await request<{ games: Outcome[] }>("POST", path, new Blob([text]));
  if (games.length > 1) {
    throw new Error(_("That held several games. Those that could be read are under My games."));
  }
  if ("error" in games[0]) throw new Error(games[0].message);
  if (games[0].note) toast(games[0].note);
  if (!title.trim()) return games[0];
  return request<Position>("PATCH", `/api/games/${games[0].id}`, { title });
}
