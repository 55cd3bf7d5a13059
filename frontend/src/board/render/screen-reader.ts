import { _, ngettext } from "../../language.ts";
import { describeCard, label, spoken } from "../../rules/index.ts";
import type { Card, Pile } from "../../rules/types.ts";
import { slotOf } from "../layouts/geometry.ts";
import { addChild } from "./elements.ts";
import type { Scene } from "./scene.ts";

/** Gives a screen reader every pile in words, and a region that announces changes. */
export class ScreenReaderView {
  #buttons: HTMLElement[] = [];
  #scene;
  #onPile;
  #list;
  #caption;
  #announcement;

  constructor(scene: Scene, onPile: (pile: Pile) => void) {
    this.#scene = scene;
    this.#onPile = onPile;
    const text = addChild(scene.root, "visually-hidden");
    this.#list = addChild(text, "", "ul");
    this.#list.setAttribute("aria-label", _("Piles, buried card first"));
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
    const { variant, board, geometry, captions } = this.#scene;
    variant.piles.forEach((pile, i) => {
      const [cards, button] = [variant.cardsIn(board, pile), this.#buttons[i]];
      const isPlace = slotOf(geometry, pile).kind === "place";
      const contents = this.#describe(cards) || _("empty");
      const blocked = isPlace && !variant.movableCards(board, pile).length;
      const values = { pile: variant.describePile(pile), contents };
      const text = blocked
        ? _("%(pile)s: %(contents)s, covered", values)
        : `${values.pile}: ${contents}`;
      if (button.textContent !== text) button.textContent = text;
      button.parentElement?.toggleAttribute("hidden", isPlace && !cards.length);
    });
    this.#caption.textContent = captions?.spoken ?? "";
  }

  /** @param cards Names those that the eye can read, and counts the others. */
  #describe(cards: Card[]) {
    const { faceDown, hidden, placements } = this.#scene;
    const shown = cards.filter((card) => !hidden.has(card) && placements.get(card)?.strip);
    const down = cards.filter((card) => faceDown.has(card)).length;
    const buried = cards.filter((card) => !faceDown.has(card) && !shown.includes(card)).length;
    const parts = [
      down && ngettext("%(count)s face down", "%(count)s face down", down),
      buried && ngettext("%(count)s covered", "%(count)s covered", buried),
      ...shown.map((card) => describeCard(card, "spoken")),
    ];
    return parts.filter(Boolean).join(", ");
  }

  say(text: string) {
    this.#announcement.textContent = spoken(text);
  }

  /** @param cards Says where each of them lies. */
  locate(cards: Card[]) {
    const { variant, board } = this.#scene;
    const places = cards.map(
      (card) => `${label(card)}: ${variant.describePile(variant.pileOf(board, card))}`,
    );
    this.say(places.join(". ") || _("No highlight"));
  }

  readAll() {
    const piles = this.#buttons.filter((button) => !button.parentElement?.hidden);
    this.say([...piles, this.#caption].map((each) => each.textContent).join(". "));
  }
}
