// The room's chat: its lines in order, those that are unread or unsent, and a slowed chat's wait.

import { memoized } from "../game/memoized.ts";
import type { UnsentLine } from "../net/chat-outbox.ts";
import type { ChatLine } from "../net/protocol.ts";
import type { Action, Page } from "./page.ts";
import { isHost } from "./rooms.ts";

export type Chat = {
  /** In the order of their numbers. */
  lines: ChatLine[];
  /** Lines before this one may be missing. It is 0 when none is. */
  missingBefore: number;
  /** It rises when the list is emptied, so that a late answer brings nothing back. */
  emptied: number;
  /** An answer that was on its way may still hold these. */
  deleted: number[];
  /** Held lines arrive late, among lines that have been read, so one number would not do. */
  read: number[];
  /** Whether the list keeps to its newest line. */
  following: boolean;
  unsent: UnsentLine[];
  /** Who wrote those. They are never sent as somebody else. */
  author: string | null;
  /** The server's time at which a slowed chat last took a line of this visitor's. */
  wroteAt: number;
};

export type ChatAction =
  | {
      type: "chat_fetched";
      asked: Pick<Chat, "missingBefore" | "emptied">;
      lines: ChatLine[];
      more: boolean;
    }
  | { type: "chat_read"; lines: number[] }
  | { type: "chat_scrolled"; following: boolean }
  | { type: "unsent_changed"; lines: UnsentLine[] }
  | { type: "unsent_restored"; author: string | null; lines: UnsentLine[] }
  | { type: "chat_slowed"; until: number };

export const MOST_LINES = 500;

export const NO_CHAT: Chat = {
  lines: [],
  missingBefore: 0,
  emptied: 0,
  deleted: [],
  read: [],
  following: true,
  unsent: [],
  author: null,
  wroteAt: Number.NEGATIVE_INFINITY,
};

export function reduceChat({ chat, room }: Page, action: Action): Chat {
  switch (action.type) {
    case "hello":
    case "chat_cleared": {
      const { read, unsent, author, wroteAt } = chat;
      return { ...NO_CHAT, read, unsent, author, wroteAt, emptied: chat.emptied + 1 };
    }
    case "chat":
    case "suggestion": {
      const isSlowed = action.person === room.you?.person && room.info.slow_seconds > 0;
      const wroteAt = Math.max(chat.wroteAt, isSlowed ? Date.parse(action.at) : chat.wroteAt);
      // An offer slows its author as a line does, but it has a row of its own.
      return withLines({ ...chat, wroteAt }, action.type === "chat" ? [action] : []);
    }
    case "line_deleted": {
      const lines = chat.lines.filter(({ line }) => line !== action.line);
      return { ...chat, lines, deleted: [...chat.deleted, action.line] };
    }
    case "earlier_chat": {
      const noGap = chat.lines.some(({ line }) => line === action.before - 1);
      return noGap && !action.released ? chat : withoutLinesBefore(chat, action.before);
    }
    case "chat_fetched": {
      const { asked, lines, more } = action;
      if (asked.emptied !== chat.emptied) return chat;
      if (asked.missingBefore !== chat.missingBefore) return withLines(chat, lines);
      return withLines({ ...chat, missingBefore: more ? lines[0].line : 0 }, lines);
    }
    case "chat_read": {
      const read = [...new Set([...chat.read, ...action.lines])].sort((a, b) => a - b);
      return { ...chat, read: read.slice(-Math.max(MOST_LINES, chat.lines.length)) };
    }
    case "chat_scrolled":
      return { ...chat, following: action.following };
    case "unsent_changed":
      return { ...chat, unsent: action.lines, author: room.you?.person ?? chat.author };
    case "unsent_restored":
      return { ...chat, unsent: action.lines, author: action.author };
    case "chat_slowed":
      return { ...chat, wroteAt: action.until - room.info.slow_seconds * 1000 };
    default:
      return chat;
  }
}

/** Held lines reach the host late, and take their places among the host's own. */
function withLines(chat: Chat, added: ChatLine[]): Chat {
  const known = new Set([...chat.deleted, ...chat.lines.map(({ line }) => line)]);
  const fresh = added.filter(({ line }) => !known.has(line));
  const lines = [...chat.lines, ...fresh].sort((a, b) => a.line - b.line);
  // Nothing is taken from under someone who is reading back.
  if (!chat.following || lines.length <= MOST_LINES) return { ...chat, lines };
  return withoutLinesBefore({ ...chat, lines }, lines[lines.length - MOST_LINES].line);
}

function withoutLinesBefore(chat: Chat, first: number): Chat {
  const missingBefore = Math.max(first, chat.missingBefore);
  return { ...chat, missingBefore, lines: chat.lines.filter(({ line }) => line >= missingBefore) };
}

/** The numbers of other people's lines that this browser has not shown. */
export const unreadLines = ({ chat, room }: Page) =>
  unreadAmong(chat.lines, chat.read, room.you?.person);

const unreadAmong = memoized((lines: ChatLine[], read: number[], me: string | undefined) => {
  const seen = new Set(read);
  return lines
    .filter(({ line, person }) => person !== me && !seen.has(line))
    .map(({ line }) => line);
});

/** The milliseconds until a slowed chat takes this visitor's next line. */
export function waitToWrite(page: Page, now: number) {
  const pause = page.room.info.slow_seconds * 1000;
  return isHost(page) ? 0 : Math.max(0, Math.min(pause, page.chat.wroteAt + pause - now));
}
