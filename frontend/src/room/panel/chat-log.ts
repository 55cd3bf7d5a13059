import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { ChatLine } from "../../net/frames.ts";
import { byId, element } from "../../ui/element.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { attempt } from "../../ui/toast.ts";
import type { Room } from "../room.ts";
import { ReadChatLines } from "./read-chat-lines.ts";

const LINES_A_PAGE = 200;
const MOST_LINES = 500;
const NEAR_THE_END_PX = 40;

/** Keeps the scrolling list of a room's chat lines in order, fetches earlier ones, and counts the unread. */
export class ChatLog {
  #box = byId("lines");
  #earlier = element(
    "button",
    { class: "button quiet small", onclick: () => attempt(() => this.#showEarlier()) },
    _("Show earlier messages"),
  );
  /** In the order of their numbers. */
  #entries: { line: ChatLine; row: HTMLElement; unread: boolean }[] = [];
  /** Lines before this one may be missing. It is 0 when none is. */
  #missingBefore = 0;
  /** Rises when the list is emptied, so that a late answer brings nothing back. */
  #emptied = 0;
  /** An answer that was on its way may still hold these. */
  #deleted: Set<number> = new Set();
  #following = true;
  #lastTop = 0;
  #pendingDraw = 0;
  #room;
  #draw;
  #onChange;
  #read;

  constructor(
    room: Room,
    draw: (line: ChatLine) => HTMLElement,
    onChange: (newest: ChatLine | undefined, unread: number) => void,
  ) {
    this.#room = room;
    this.#draw = draw;
    this.#onChange = onChange;
    this.#read = new ReadChatLines(room.info.code, () => this.#changed());
    this.#box.addEventListener("scroll", () => this.#scrolled());
    new ResizeObserver(() => this.#scrollAndCount()).observe(this.#box);

    room.on(["hello", "room"], () => this.#read.moveTo(room.info.code));
    room.on(["hello", "chat_cleared"], () => {
      this.#emptied++;
      this.#deleted.clear();
      this.#dropBefore(Number.POSITIVE_INFINITY);
      this.#setMissing(0);
      this.follow();
    });
    room.on(["chat", "suggestion"], (line) => this.#add(line));
    room.on(["line_deleted"], ({ line }) => this.#delete(line));
    room.on(["earlier_chat"], ({ before, released }) => {
      const noGap = this.#entries.some(({ line }) => line.line === before - 1);
      if (noGap && !released) return;
      this.#dropBefore(Math.max(before, this.#missingBefore));
      // If this fails, the button is there to try again.
      if (released) this.#fetchEarlier().catch(() => {});
    });
  }

  /** Goes to the newest line, and keeps up with those that come. */
  follow() {
    this.#following = true;
    this.#changed();
  }

  #add(line: ChatLine, wasRead = this.#read.has(line.line)) {
    // Held lines reach the host late, and take their places among the host's own.
    const place = this.#entries.findLastIndex((each) => each.line.line <= line.line) + 1;
    if (this.#entries[place - 1]?.line.line === line.line || this.#deleted.has(line.line)) return;
    const row = this.#draw(line);
    this.#box.insertBefore(row, this.#entries[place]?.row ?? null);
    const unread = !wasRead && line.person !== this.#room.you?.person;
    this.#entries.splice(place, 0, { line, row, unread });
    // Nothing is taken from under someone who is reading back.
    if (this.#following && this.#entries.length > MOST_LINES) {
      this.#dropBefore(this.#entries[this.#entries.length - MOST_LINES].line.line);
    }
    this.#changed();
  }

  #delete(number: number) {
    this.#deleted.add(number);
    const place = this.#entries.findIndex(({ line }) => line.line === number);
    if (place < 0) return;
    const [{ row }] = this.#entries.splice(place, 1);
    if (row.contains(document.activeElement)) this.#box.focus({ preventScroll: true });
    row.remove();
    this.#changed();
  }

  #dropBefore(first: number) {
    for (const { line, row } of this.#entries) if (line.line < first) row.remove();
    this.#entries = this.#entries.filter(({ line }) => line.line >= first);
    this.#setMissing(Math.max(first, this.#missingBefore));
    this.#changed();
  }

  #setMissing(before: number) {
    this.#missingBefore = before;
    if (!before) this.#earlier.remove();
    else if (!this.#earlier.isConnected) this.#box.prepend(this.#earlier);
  }

  async #showEarlier() {
    ignoreSecondPress();
    this.#following = false;
    await this.#fetchEarlier(true);
    if (!this.#earlier.isConnected) this.#box.focus({ preventScroll: true });
  }

  async #fetchEarlier(wasRead?: true) {
    const [before, emptied] = [this.#missingBefore, this.#emptied];
    const path = `/api/rooms/${this.#room.info.code}/chat?before=${before}&limit=${LINES_A_PAGE}`;
    const { lines, more }: { lines: ChatLine[]; more: boolean } = await request("GET", path);
    if (emptied !== this.#emptied) return;
    const anchor = this.#entries[0]?.row;
    const top = () => anchor?.getBoundingClientRect().top ?? 0;
    const topBefore = top();
    if (before === this.#missingBefore) this.#setMissing(more ? lines[0].line : 0);
    for (const line of lines) this.#add(line, wasRead);
    if (wasRead) this.#read.add(lines.map(({ line }) => line));
    // The line that was being read stays where it is.
    if (!this.#following) this.#box.scrollTop += top() - topBefore;
  }

  /** A box that shrinks or fills is far from its end too, so only scrolling up stops following. */
  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#box;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) {
      if (!this.#following) this.follow();
    } else if (scrollTop < this.#lastTop) this.#following = false;
    this.#lastTop = scrollTop;
  }

  #changed() {
    this.#pendingDraw ||= requestAnimationFrame(() => {
      this.#pendingDraw = 0;
      this.#scrollAndCount();
    });
  }

  #scrollAndCount() {
    const box = this.#box;
    const onShow = box.clientHeight > 0;
    // A chat that was closed opens at its end.
    this.#following ||= !onShow;
    if (this.#following) box.scrollTo(0, box.scrollHeight);
    this.#lastTop = box.scrollTop;

    const waiting = this.#entries.filter(({ unread }) => unread);
    const seen = onShow && this.#following;
    for (const entry of waiting) entry.unread = !seen && !this.#read.has(entry.line.line);
    if (seen) this.#read.add(waiting.map(({ line }) => line.line));
    this.#onChange(this.#entries.at(-1)?.line, waiting.filter(({ unread }) => unread).length);
  }
}
