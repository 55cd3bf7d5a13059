// The table for a screen reader: every pile in words, and a region that announces changes.

import * as rules from "../../rules/index.js";
import { part } from "./elements.js";

/** @import { Board, Card, Pile } from "../../rules/types.js" */

export class Narrator {
  /** @param {HTMLElement} root @param {(pile: Pile) => void} onPile */
  constructor(root, onPile) {
    const text = part(root, "visually-hidden");
    const list = part(text, "", "ul");
    list.setAttribute("aria-label", "Piles, buried card first");
    // Buttons, because a screen reader on a phone has no keys to name a pile with.
    this.piles = rules.PILES.map((pile) => {
      const button = part(part(list, "", "li"), "", "button");
      Object.assign(button, { type: "button", tabIndex: -1, onclick: () => onPile(pile) });
      return button;
    });
    this.limit = part(text, "", "p");
    this.live = part(text, "announcement", "p");
    this.live.setAttribute("aria-live", "polite");
  }

  /** @param {Board} board */
  write(board) {
    rules.PILES.forEach((pile, i) => {
      const cards = rules.cardsIn(board, pile).map((card) => rules.describeCard(card, "spoken"));
      const text = `${rules.describePile(pile)}: ${cards.join(", ") || "empty"}`;
      if (this.piles[i].textContent !== text) this.piles[i].textContent = text;
    });
    const [most, fewer] = [rules.runLimit(board), rules.runLimit(board, true)];
    const lower = fewer < most ? `, or ${fewer} into an empty column` : "";
    this.limit.textContent = `Cards that can move at once: ${most}${lower}`;
  }

  /** @param {string} text */
  say(text) {
    this.live.textContent = rules.spoken(text);
  }

  /** @param {Board} board @param {Card[]} cards */
  locate(board, cards) {
    const places = cards.map(
      (card) => `${rules.label(card)}: ${rules.describePile(rules.pileOf(board, card))}`,
    );
    this.say(places.join(". ") || "No highlight");
  }

  readAll() {
    this.say([...this.piles, this.limit].map((line) => line.textContent).join(". "));
  }
}
