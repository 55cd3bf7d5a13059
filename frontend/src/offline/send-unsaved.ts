// Saves waiting commands over HTTP, where the server finds a place for those that no longer fit.

import { ApiError } from "../net/api.ts";
import { withAge } from "../net/outbox.ts";
import type { Key } from "./storage.ts";
import { read } from "./storage.ts";
import type { Waiting } from "./waiting.ts";
import { forget, waitingUnder } from "./waiting.ts";

/** What `POST /api/me/unsaved` answers. */
export type SavedMoves = {
  game: string | null;
  place: "room" | "branch" | "game";
  won: boolean;
  room: string | null;
  refused: number;
  message: string;
};

/**
 * Sends one game at a time, and forgets its commands only when the server has answered for them.
 * @param wanted which of the waiting commands are to be sent
 * @returns the answers, and the last failure if some commands must wait longer
 */
export async function sendUnsaved(
  post: (body: object) => Promise<SavedMoves>,
  wanted: (key: Key) => boolean,
  now: () => number,
) {
  const answers: SavedMoves[] = [];
  const failedRooms = new Set<string>();
  let failure: ApiError | undefined;
  const games = byGame(waitingUnder().filter(({ key }) => wanted(key)));
  for (const entries of games) {
    const [person, , room] = entries[0].key;
    if (failedRooms.has(room)) continue;
    // The entries of release 0.2 name no game, but its copy of the room does.
    const seen = [entries[0].game, read([person, "opening", room])?.state.game];
    const body = {
      person,
      room,
      games: seen.filter(Boolean),
      commands: entries.map(({ command }) => withAge(command, now())),
      ended: games.some(([next]) => next.command.type === "deal" && follows(next, entries)),
    };
    try {
      answers.push(await post(body));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // Any other refusal, such as a suspension or a limit, may be lifted.
      if (error.error !== "not_found") {
        failure = error;
        failedRooms.add(room);
        continue;
      }
      const refusal = { refused: entries.length, message: error.message };
      answers.push({ game: null, place: "room", won: false, room: null, ...refusal });
    }
    entries.forEach(forget);
  }
  return { answers, failure };
}

const follows = ({ command }: Waiting, entries: Waiting[]) =>
  command.after === entries.at(-1)?.command.id;

/** Cuts the queues before each deal, and wherever a command does not follow from another. */
function byGame(waiting: Waiting[]) {
  const games: Waiting[][] = [];
  for (const entry of waiting) {
    const game = entry.command.type !== "deal" && games.find((each) => follows(entry, each));
    if (game) game.push(entry);
    else games.push([entry]);
  }
  return games;
}
