import { describeCard, label, spoken } from "../../rules/index.js";
import { addChild } from "./elements.js";

/** @import { Card, Pile } from "../../rules/types.js" */
/** @import { Scene } from "./scene.js" */

/** Gives a screen reader every pile in words, and a region that announces changes. */
export class ScreenReaderView {
  /** @type {HTMLElement[]} */
  #buttons = [];
  #scene;
  #onPile;
  #list;
  #caption;
  #announcement;

  /** @param {Scene} scene @param {(pile: Pile) => void} onPile */
  constructor(scene, onPile) {
    this.#scene = scene;
    this.#onPile = onPile;
    const text = addChild(scene.root, "visually-hidden");
    this.#list = addChild(text, "", "ul");
    this.#list.setAttribute("aria-label", "Piles, buried card first");
    this.#caption = addChild(text, "", "p");
    this.#announcement = addChild(text, "announcement", "p");
    this.#announcement.setAttribute("aria-live", "polite");
  }

  /** Piles are buttons, because a screen reader on a phone has no keys to name one with. */
  setUp() {
    this.#list.replaceChildren();
    this.#buttons = this.#scene.variant.piles.map((pile) => {
      const button = addChild(addChild(this.#list, "", "li"), "", "button");
      const onclick = () => this.#onPile(pile);
      return Object.assign(button, { type: "button", tabIndex: -1, onclick });
    });
  }

  update() {
    const { variant, layout, geometry, board, faceDown } = this.#scene;
    variant.piles.forEach((pile, i) => {
      const cards = variant.cardsIn(board, pile);
      const names = cards.flatMap((card) =>
        faceDown.has(card) ? [] : describeCard(card, "spoken"),
      );
      if (names.length < cards.length) names.unshift(`${cards.length - names.length} face down`);
      const text = `${variant.describePile(pile)}: ${names.join(", ") || "empty"}`;
      if (this.#buttons[i].textContent !== text) this.#buttons[i].textContent = text;
    });
    this.#caption.textContent = layout.captions?.(geometry, board).spoken ?? "";
  }

  /** @param {string} text */
  say(text) {
    this.#announcement.textContent = spoken(text);
  }

  /** @param {Card[]} cards Says where each of them lies. */
  locate(cards) {
    const { variant, board } = this.#scene;
    const places = cards.map(
      (card) => `${label(card)}: ${variant.describePile(variant.pileOf(board, card))}`,
    );
    this.say(places.join(". ") || "No highlight");
  }

  readAll() {
    this.say([...this.#buttons, this.#caption].map((each) => each.textContent).join(". "));
  }
}
