import { _ } from "../language.ts";
import { onPreferences, preferences, setPreference } from "../preferences.ts";
import { deepEqual, RANKS, variantOf } from "../rules/index.ts";
import type { Card, Change, Move, Position } from "../rules/types.ts";
import type { Variant } from "../rules/variant.ts";
import { addKeys } from "../ui/shortcuts.ts";
import { prepareAudio } from "./audio-context.ts";
import { Keyboard } from "./input/keyboard.ts";
import { Pointer } from "./input/pointer.ts";
import { Selection } from "./input/selection.ts";
import { TableButton } from "./input/table-button.ts";
import { slotOf } from "./layouts/geometry.ts";
import { drawArrows } from "./render/arrows.ts";
import { prefersReducedMotion } from "./render/cards.ts";
import { addChild } from "./render/elements.ts";
import { Scene } from "./render/scene.ts";
import { ScreenReaderView } from "./render/screen-reader.ts";
import { animateWin } from "./render/win-animation.ts";
import { playSounds } from "./sound.ts";

export type Arrow = {
  move: Move;
  kind: "offer" | "hint" | "safe" | "losing" | "unknown";
  votes?: number;
  /** Whether it is only a sign on the card, which holds for all of that card's moves. */
  markOnly?: boolean;
  /** That of the person whose move it is. It is written in place of the votes. */
  initial?: string;
  colour?: string;
};

/**
 * Shows a board of any game, and reports the moves that the player makes on it. It keeps
 * no game. It needs game/board.css and a container with a width and a height, which it fills.
 * A page has one. Further boards on a page are drawn by render/thumbnail.ts.
 */
export class BoardView {
  #arrows: Arrow[] = [];
  #rank: number | null = null;
  #scene;
  #selection;
  #pointer;
  #keyboard;
  #button;
  #screenReader;
  #arrowLayer;
  #isSilent;

  constructor(container: HTMLElement, options: { transparent?: boolean; silent?: boolean } = {}) {
    this.#isSilent = !!options.silent;
    const root = addChild(container, options.transparent ? "card-table transparent" : "card-table");
    // A click on the table takes the focus out of the chat box, so that keys play again.
    root.tabIndex = -1;
    root.setAttribute("role", "group");
    this.#scene = new Scene(root);
    this.#selection = new Selection(this.#scene);
    this.#pointer = new Pointer(this.#scene, this.#selection);
    this.#screenReader = new ScreenReaderView(this.#scene, (pile) =>
      this.#keyboard.choosePile(pile),
    );
    this.#keyboard = new Keyboard(this.#scene, this.#selection, (text) => this.announce(text));
    this.#button = new TableButton(this.#scene, this.#selection);
    this.#arrowLayer = addChild(this.#scene.surface, "arrows");
    if (!this.#isSilent) prepareAudio();

    new ResizeObserver(() => this.#fit()).observe(root);
    addKeys(_("Cards"), [
      ...this.#keyboard.bindings(),
      this.#button.binding(),
      ...this.#highlightKeys(),
    ]);
    let { stockRight, largePrint } = preferences;
    onPreferences(() => {
      const same = stockRight === preferences.stockRight && largePrint === preferences.largePrint;
      if (!same) this.#redraw();
      ({ stockRight, largePrint } = preferences);
      this.highlight(this.#rank);
    });
  }

  /** @param listener The move is legal. Cards stay until `show` moves them. */
  onMove(listener: (move: Move) => void) {
    this.#selection.moveListeners.push(listener);
  }

  /** @param listener Gets the rules' reason, for the page to show. */
  onRefusal(listener: (message: string) => void) {
    this.#selection.refusalListeners.push(listener);
  }

  /** @param listener A card was picked up or let go. */
  onHold(listener: (card: Card | null) => void) {
    this.#selection.holdListeners.push(listener);
  }

  /** The board on show, if there is one yet. */
  get board() {
    return this.#scene.isEmpty ? null : this.#scene.board;
  }

  /** What is drawn, and where. */
  get scene() {
    return this.#scene;
  }

  /** Whether the faces of face-down cards show, as they may for a watcher. */
  get seeThrough() {
    return this.#scene.seeThrough;
  }

  set seeThrough(shown) {
    if (shown === this.seeThrough) return;
    this.#scene.seeThrough = shown;
    this.#redraw();
  }

  /** Whether moves are only guesses at someone else's, whose board may change at any moment. */
  set guessing(guessing: boolean) {
    if (guessing === this.#selection.guessing) return;
    this.#selection.guessing = guessing;
    this.#resetInput();
  }

  get playable() {
    return this.#selection.allowed;
  }

  set playable(allowed) {
    if (allowed === this.playable) return;
    this.#selection.allowed = allowed;
    this.#scene.root.classList.toggle("playable", allowed);
    this.#resetInput();
  }

  /**
   * Showing the board that is already on show moves nothing and says nothing.
   * @param change What led to it.
   */
  show(position: Position, change?: Change | null, { animate = true, announce = true } = {}) {
    const [variant, { board }] = [variantOf(position), position];
    const before = variant === this.#scene.variant ? this.board : null;
    if (before && deepEqual(before, board)) return change ? this.#markLast(change) : undefined;
    if (!before) this.#setUp(variant);
    const animated = animate && (before !== null || change?.kind === "deal");
    const { card, pile, guessing } = this.#selection;
    this.#scene.draw(board, change ?? undefined, animated);
    // A guess that is half made outlasts a move that leaves its card alone.
    const stays = card && before && guessing && variant.pileOf(board, card) === pile;
    if (stays && !variant.pickUpRefusal(board, card)) this.#selection.pickUp(card);
    else this.#resetInput();
    this.#markLast(change);
    this.#screenReader.update();
    this.highlight(this.#rank);
    this.showHeld(null);
    this.showArrows([]);
    if (!before) return;
    const won = variant.isWon(board);
    if (announce && change) {
      const move = variant.describeEvent(change, "spoken");
      this.announce(won ? _("%(move)s. The game is won.", { move }) : move);
    }
    if (animated && preferences.sound && !this.#isSilent) playSounds(change, won);
    if (animated && won && !prefersReducedMotion()) animateWin(this.#scene);
  }

  /** @param card The card that someone else has picked up. */
  showHeld(card: Card | null) {
    if (!this.#scene.isEmpty) this.#scene.markRun("held-by-host", card);
  }

  /** @param arrows They last until the board changes. */
  showArrows(arrows: Arrow[]) {
    this.#arrows = arrows;
    if (!arrows.length || this.#scene.isEmpty) return this.#arrowLayer.replaceChildren();
    drawArrows(this.#arrowLayer, this.#scene, arrows);
  }

  /** @param rank From 1 to 13. With none, the next cards if they are wanted. */
  highlight(rank: number | null) {
    this.#rank = rank;
    const { variant, board, cards, hidden, isEmpty } = this.#scene;
    const next = preferences.highlightNext && !isEmpty ? variant.nextCards(board) : [];
    const wanted = rank ? this.#scene.cardsOfRank(rank) : next.filter((card) => !hidden.has(card));
    cards.mark("highlighted", wanted);
  }

  /** @param text For screen readers alone. */
  announce(text: string) {
    this.#screenReader.say(text);
  }

  #setUp(variant: Variant) {
    this.#scene.setUp(variant);
    this.#keyboard.setUp();
    this.#screenReader.setUp();
  }

  #fit() {
    const { root, geometry } = this.#scene;
    if (root.clientWidth === geometry.width && root.clientHeight === geometry.height) return;
    this.#scene.resize();
    // Other piles now lie under the finger, as when the phone has been turned.
    const { width, w } = this.#scene.geometry;
    if (width !== geometry.width || w !== geometry.w) this.#pointer.cancel();
    this.#keyboard.drawCursor();
    this.#button.draw();
    this.showArrows(this.#arrows);
  }

  /** Draws the same board another way. */
  #redraw() {
    this.#scene.resize();
    if (this.#scene.isEmpty) return;
    this.#resetInput();
    this.#screenReader.update();
    this.highlight(this.#rank);
    this.showArrows(this.#arrows);
  }

  #resetInput() {
    this.#pointer.cancel();
    this.#selection.clear();
    this.#keyboard.reset();
    this.#button.draw();
  }

  #markLast(change?: Change | null) {
    const { variant, layout, cards, slots, geometry, board } = this.#scene;
    const all = (!variant.isWon(board) && change?.steps) || [];
    const own = change?.kind === "undo" ? all.slice(-1) : all.slice(0, 1);
    const steps = layout.marksEveryStep ? all : own;
    const moved = steps.flatMap((step) => step.cards);
    const sources = steps.map((step) => slotOf(geometry, step.from, step.cards[0]));
    cards.mark("last-moved", moved);
    slots.mark("last-source", sources);
  }

  #highlightKeys() {
    /** @param by Through the thirteen ranks and none. */
    const cycleRank = (by: number) => {
      const rank = ((this.#rank ?? 0) + by) % (RANKS.length + 1);
      this.highlight(rank || null);
      this.#screenReader.locate(this.#scene.cardsOfRank(rank));
    };
    const toggleNext = () => setPreference("highlightNext", !preferences.highlightNext);
    return [
      { keys: ["f"], does: _("Highlight the next rank"), run: () => cycleRank(1) },
      {
        keys: ["Shift+f"],
        does: _("Highlight the rank before"),
        run: () => cycleRank(RANKS.length),
      },
      { keys: ["x"], does: _("Highlight the next cards for home"), run: toggleNext },
      {
        keys: ["t"],
        does: _("Read the table to a screen reader"),
        run: () => this.#screenReader.readAll(),
      },
    ];
  }
}
