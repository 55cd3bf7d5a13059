import { hiddenCards } from "../../game/hidden-cards.js";
import { _ } from "../../language.js";
import { ReviewPanel } from "../../replay/review-panel.js";
import { Timeline } from "../../replay/timeline.js";
import { byId, setText } from "../../ui/element.js";
import { drawIcons } from "../../ui/icons.js";

/** @import { RoomView } from "../view.js" */
/** @import { ReviewBoard, SavedGame } from "./review-board.js" */

/** Puts the replay's timeline and review beside a room's table, for one game. */
export class LessonPanel {
  #view;
  #board;
  #timeline;

  /** @param {RoomView} view @param {SavedGame} game @param {ReviewBoard} board */
  constructor(view, game, board) {
    this.#view = view;
    this.#board = board;
    const { content } = byId("lesson-template", HTMLTemplateElement);
    byId("lesson").replaceChildren(content.cloneNode(true));
    drawIcons(byId("lesson"));
    if (game.host) setText("review-title", _("%(name)s’s game", { name: game.host.name }));
    byId("lesson-line").onclick = () => {
      board.leaveLine();
      byId("review").focus();
    };
    this.#timeline = new Timeline(board.stepper);
    this.review = new ReviewPanel(game, board.log, board.stepper, {
      hidden: () => hiddenCards(board.log.variant, view.table),
      badge: byId("lesson-verdict"),
      onPlay: () => byId("lesson-play").focus(),
      onFindings: (findings) => {
        board.marks = findings.marks;
        this.#timeline.mark(findings);
        view.draw();
      },
    });
    this.review.start();
  }

  update() {
    this.#timeline.update();
    byId("lesson-line").hidden = !this.#board.stepper.inVariation;
    this.review.update();
    if (this.#view.privateBoard === this.#board) this.#view.table.showArrows(this.review.arrows);
  }

  stop() {
    this.review.stop();
    this.#board.stepper.stop();
  }
}
