import type { EventLog } from "../game/event-log.ts";
import { describeOffer } from "../game/offer-words.ts";
import type { Stepper } from "../game/stepper.ts";
import { _ } from "../language.ts";
import { allPages } from "../net/api.ts";
import type { ChatLine } from "../net/frames.ts";
import type { Hidden } from "../rules/words.ts";
import { byId, element } from "../ui/element.ts";

const LINES_A_PAGE = 200;

/** All that was said during a game, in the order of its positions. */
export async function gameChat(game: string) {
  const lines: ChatLine[] = await allPages(
    "lines",
    (last) => `/api/games/${game}/chat?after=${last?.line ?? 0}`,
  );
  return lines.sort((a, b) => a.seq - b.seq);
}

/** Shows what had been said by the moment that the replay has reached. */
export class ChatPanel {
  #lines;
  #log;
  #stepper;
  #hidden;
  /** The hidden cards when the lines were last listed. */
  #unnamed = "";
  #said = -1;
  #shown = LINES_A_PAGE;

  constructor(lines: ChatLine[], log: EventLog, stepper: Stepper, hidden: () => Hidden) {
    this.#hidden = hidden;
    this.#lines = lines;
    this.#log = log;
    this.#stepper = stepper;
    byId("chat").hidden = byId("show-chat").hidden = lines.length === 0;
    new ResizeObserver(() => this.#scrollDown()).observe(byId("chat-lines"));
  }

  update() {
    const { position, atEnd, onBranch, inVariation } = this.#stepper;
    // The final line can end before the game's last events, such as a move and its undo.
    const now = atEnd && !onBranch && !inVariation ? this.#log.seq : position.event.seq;
    const said = this.#lines.findLastIndex((line) => line.seq <= now) + 1;
    const unnamed = [...this.#hidden()].join();
    if (said === this.#said && unnamed === this.#unnamed) return;
    this.#unnamed = unnamed;
    this.#said = said;
    this.#shown = LINES_A_PAGE;
    this.#list();
    byId("chat-count").textContent = _("%(number)s of %(total)s", {
      number: said,
      total: this.#lines.length,
    });
    this.#scrollDown();
  }

  #list() {
    const first = Math.max(0, this.#said - this.#shown);
    const rows = this.#lines.slice(first, this.#said).map((line) => this.#draw(line));
    const earlier = { class: "button quiet small", onclick: () => this.#showEarlier() };
    if (first)
      rows.unshift(element("li", {}, element("button", earlier, _("Show earlier messages"))));
    byId("chat-lines").replaceChildren(...rows);
  }

  #showEarlier() {
    const list = byId("chat-lines");
    const fromTheEnd = list.scrollHeight - list.scrollTop;
    this.#shown += LINES_A_PAGE;
    this.#list();
    list.scrollTop = list.scrollHeight - fromTheEnd;
    list.focus({ preventScroll: true });
  }

  #scrollDown() {
    byId("chat-lines").scrollTop = byId("chat-lines").scrollHeight;
  }

  #draw(line: ChatLine) {
    const host = line.type === "chat" && line.host ? " host" : "";
    const who = element(
      "bdi",
      { class: `speaker emoji${host}`, "data-badge": host && _("host") },
      line.name,
    );
    if (line.type === "chat")
      return element("li", {}, who, " ", element("bdi", { class: "emoji" }, line.text));
    const board = this.#log.eventAt(line.seq)?.board;
    const first =
      board && this.#log.variant.describeMove(board, line.moves[0], "written", this.#hidden());
    return element("li", {}, who, first && element("i", {}, " ", describeOffer(first, line.moves)));
  }
}
