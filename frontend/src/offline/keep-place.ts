// Keeps a visitor's place in a room through a reload: read and unsent chat, and a podium that was left.

import type { RoomStore } from "../client/room-client.ts";
import type { UnsentLine } from "../net/chat-outbox.ts";
import { MOST_LINES } from "../state/chat.ts";
import { browserStorage, tabStorage } from "../storage.ts";
import { tabStore } from "./tab-store.ts";

const READ = "freecell.read-lines";
const MOST_ROOMS = 20;

type Unsent = { author: string | null; lines: UnsentLine[] };

const unsentName = (code: string) => `freecell.unsent-chat.${code}`;

/** By room code, the most recently read last. */
function readLines(): [code: string, lines: number[]][] {
  const stored = browserStorage.read(READ);
  return Array.isArray(stored) ? (stored.filter(Array.isArray) as [string, number[]][]) : [];
}

export function keepPlace(store: RoomStore) {
  const { dispatch } = store;
  const code = () => store.state.room.info.code;
  const podium = tabStore("podium");

  function loadRead() {
    const lines = new Map(readLines()).get(code()) ?? [];
    const { read } = store.state.chat;
    if (lines.some((line) => !read.includes(line))) dispatch({ type: "chat_read", lines });
  }

  loadRead();
  const unsent: Unsent | null = tabStorage.read(unsentName(code()));
  if (unsent) dispatch({ type: "unsent_restored", ...unsent });
  for (const race of podium.load()) dispatch({ type: "podium_left", race });
  addEventListener("storage", ({ key }) => key === READ && loadRead());

  store.subscribe((_action, before, { chat, races, room }) => {
    const moved = before.room.info.code !== room.info.code;
    if (moved || before.chat.read !== chat.read) {
      const others = readLines().filter(([other]) => other !== room.info.code);
      const own = [room.info.code, chat.read.slice(-MOST_LINES)];
      browserStorage.write(READ, [...others, own].slice(-MOST_ROOMS));
    }
    if (moved || before.chat.unsent !== chat.unsent) {
      tabStorage.write(unsentName(before.room.info.code), null);
      if (chat.unsent.length)
        tabStorage.write(unsentName(room.info.code), { author: chat.author, lines: chat.unsent });
    }
    if (before.races.left !== races.left) podium.save([races.left]);
  });
}
