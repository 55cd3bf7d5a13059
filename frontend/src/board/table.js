import { onPreferences, preferences, setPreference } from "../preferences.js";
import { nextCards } from "../rules/freecell/gestures.js";
import { DECK, describeEvent, isWon, RANKS, rankOf, sameBoard } from "../rules/index.js";
import { addKeys } from "../ui/shortcuts.js";
import { prepareAudio } from "./audio.js";
import { Keyboard } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { Hand } from "./input/selection.js";
import { slotOf } from "./layouts/freecell.js";
import { drawArrows } from "./render/arrows.js";
import { wantsStillness } from "./render/cards.js";
import { part } from "./render/elements.js";
import { Scene } from "./render/scene.js";
import { Narrator } from "./render/screen-reader.js";
import { celebrate } from "./render/win-animation.js";
import { sound } from "./sound.js";

/** @import { Board, Card, Change, Move } from "../rules/types.js" */
/** @import { Listeners } from "./input/selection.js" */
/** @typedef {{move: Move, kind: "offer" | "hint", votes?: number}} Arrow */

export class Table {
  /** @type {Arrow[]} */
  #arrows = [];
  /** @type {number | null} */
  #rank = null;
  #scene;
  #hand;
  #pointer;
  #keyboard;
  #narrator;
  #arrowLayer;
  #endings;

  /** @param {HTMLElement} container @param {Listeners & {transparent?: boolean}} options */
  constructor(container, options = {}) {
    const root = part(container, options.transparent ? "card-table bare" : "card-table");
    // A click on the table takes the focus out of the chat box, so that keys play again.
    root.tabIndex = -1;
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", "FreeCell table");
    this.#scene = new Scene(root);
    this.#hand = new Hand(this.#scene, options);
    this.#pointer = new Pointer(this.#scene, this.#hand);
    this.#narrator = new Narrator(root, (pile) => this.#keyboard.name(pile));
    this.#keyboard = new Keyboard(this.#scene, this.#hand, (text) => this.announce(text));
    this.#arrowLayer = part(this.#scene.cloth, "arrows");
    prepareAudio();

    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(root);
    this.#endings = [
      addKeys("Cards", [...this.#keyboard.bindings(), ...this.#lookingKeys()]),
      onPreferences(() => this.highlight(this.#rank)),
      () => sizes.disconnect(),
      () => root.remove(),
    ];
  }

  /** The board on show, if there is one yet. */
  get board() {
    return this.#scene.spots.size ? this.#scene.board : null;
  }

  get playable() {
    return this.#hand.allowed;
  }

  set playable(allowed) {
    if (allowed === this.playable) return;
    this.#hand.allowed = allowed;
    this.#scene.root.classList.toggle("playable", allowed);

    this.#interrupt();
  }

  /**
   * Showing the board that is already on show moves nothing and says nothing.
   * @param {Board} board @param {Change | null} [change] What led to it.
   */
  show(board, change, { animate = true, announce = true } = {}) {
    const before = this.board;
    if (before && sameBoard(before, board)) return change ? this.#markLast(change) : undefined;
    if (!before) this.#scene.fit();
    const lively = animate && (before !== null || change?.kind === "deal");
    this.#scene.draw(board, change ?? undefined, lively);
    this.#interrupt();
    this.#markLast(change);
    this.#narrator.write(board);
    this.highlight(this.#rank);
    this.showHeld(null);
    this.showArrows([]);
    if (!before) return;
    if (announce && change) {
      this.announce(describeEvent(change, "spoken") + (isWon(board) ? ". The game is won." : ""));
    }
    if (lively) this.#addFlourishes(board, change);
  }

  /** @param {Card | null} card The card that someone else has picked up. */
  showHeld(card) {
    this.#scene.markRun("held-by-host", card);
  }

  /** @param {Arrow[]} arrows They last until the board changes. */
  showArrows(arrows) {
    this.#arrows = arrows;
    if (!arrows.length) return this.#arrowLayer.replaceChildren();
    drawArrows(this.#arrowLayer, this.#scene, arrows);
  }

  /** @param {number | null} rank From 1 to 13. With none, the next cards if they are wanted. */
  highlight(rank) {
    this.#rank = rank;
    const next = preferences.highlightNext ? nextCards(this.#scene.board) : [];
    this.#scene.deck.mark("sought", rank ? DECK.filter((card) => rankOf(card) === rank) : next);
  }

  /** @param {string} text For screen readers alone. */
  announce(text) {
    this.#narrator.say(text);
  }

  destroy() {
    this.playable = false;
    for (const end of this.#endings) end();
  }

  #fit() {
    if (!this.#scene.fit()) return;
    this.#keyboard.drawCursor();
    this.showArrows(this.#arrows);
  }

  #interrupt() {
    this.#pointer.abandon();
    this.#hand.letGo();
    this.#keyboard.reset();
  }

  /** @param {Change | null} [change] */
  #markLast(change) {
    const { deck, baize, layout, board } = this.#scene;
    const step = isWon(board) ? null : change?.steps.at(change.kind === "undo" ? -1 : 0);
    deck.mark("last-moved", step?.cards ?? []);
    baize.mark("last-left", layout, step ? [slotOf(layout, step.from, step.cards[0])] : []);
  }

  /** @param {Board} board @param {Change | null} [change] */
  #addFlourishes(board, change) {
    if (preferences.sound) sound(board, change);
    if (isWon(board) && !wantsStillness()) celebrate(this.#scene);
  }

  #lookingKeys() {
    /** @param {number} by Through the thirteen ranks and none. */
    const turnRank = (by) => {
      const rank = ((this.#rank ?? 0) + by) % (RANKS.length + 1);
      this.highlight(rank || null);
      this.#narrator.locate(
        this.#scene.board,
        DECK.filter((card) => rankOf(card) === rank),
      );
    };
    const toggleNext = () => setPreference("highlightNext", !preferences.highlightNext);
    return [
      { keys: ["f"], does: "Highlight the next rank", run: () => turnRank(1) },
      { keys: ["Shift+f"], does: "Highlight the rank before", run: () => turnRank(RANKS.length) },
      { keys: ["x"], does: "Highlight the next cards for home", run: toggleNext },
      {
        keys: ["t"],
        does: "Read the table to a screen reader",
        run: () => this.#narrator.readAll(),
      },
    ];
  }
}
