import { request } from "../net/api.js";
import { byId, element } from "../ui/element.js";

/** @import { Move } from "../rules/types.js" */
/** @import { EventLog } from "../game/event-log.js" */
/** @import { Stepper } from "../game/stepper.js" */

/**
 * @typedef {object} ChatLine A chat line, or with `moves` an offer.
 * @property {number} line
 * @property {number} seq The position at which it was said.
 * @property {string} name
 * @property {boolean} [host]
 * @property {string} [text]
 * @property {Move[]} [moves]
 */

const LINES_A_PAGE = 200;

/**
 * All that was said during a game, in the order of its positions.
 * @param {string} game
 */
export async function gameChat(game) {
  /** @type {ChatLine[]} */
  const lines = [];
  for (let more = true; more; ) {
    /** @type {{lines: ChatLine[], more: boolean}} */
    const page = await request("GET", `/api/games/${game}/chat?after=${lines.at(-1)?.line ?? 0}`);
    lines.push(...page.lines);
    more = page.more;
  }
  return lines.sort((a, b) => a.seq - b.seq);
}

/** Shows what had been said by the moment that the replay has reached. */
export class ChatPanel {
  #lines;
  #log;
  #stepper;
  #said = -1;
  #shown = LINES_A_PAGE;

  /** @param {ChatLine[]} lines @param {EventLog} log @param {Stepper} stepper */
  constructor(lines, log, stepper) {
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
    if (said === this.#said) return;
    this.#said = said;
    this.#shown = LINES_A_PAGE;
    this.#list();
    byId("chat-count").textContent = `${said} of ${this.#lines.length}`;
    this.#scrollDown();
  }

  #list() {
    const first = Math.max(0, this.#said - this.#shown);
    const rows = this.#lines.slice(first, this.#said).map((line) => this.#draw(line));
    const earlier = { class: "button quiet small", onclick: () => this.#showEarlier() };
    if (first) rows.unshift(element("li", {}, element("button", earlier, "Show earlier messages")));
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

  /** @param {ChatLine} line */
  #draw({ name, host, text, moves, seq }) {
    const who = element("bdi", { class: `speaker emoji${host ? " host" : ""}` }, name);
    const board = this.#log.eventAt(seq)?.board;
    if (!moves || !board)
      return element("li", {}, who, " ", element("bdi", { class: "emoji" }, text));
    const rest = moves.length > 1 ? `, then ${moves.length - 1} more` : "";
    return element(
      "li",
      {},
      who,
      element("i", {}, ` offers ${this.#log.variant.describeMove(board, moves[0])}${rest}`),
    );
  }
}
