import { hiddenCards } from "../../game/hidden-cards.ts";
import { _ } from "../../language.ts";
import { ReviewPanel } from "../../replay/review-panel.ts";
import { Timeline } from "../../replay/timeline.ts";
import { byId, setText } from "../../ui/element.ts";
import { drawIcons } from "../../ui/icons.ts";
import type { RoomView } from "../view.ts";
import type { ReviewBoard, SavedGame } from "./review-board.ts";

/** Puts the replay's timeline and review beside a room's table, for one game. */
export class LessonPanel {
  review: ReviewPanel;
  #view;
  #board;
  #timeline;

  constructor(view: RoomView, game: SavedGame, board: ReviewBoard) {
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
