// Lines that watchers have offered, as arrows on the table and as a list beside it.

import { describeLine } from "../../game/offer-words.js";
import { _, formatList, ngettext, pgettext } from "../../language.js";
import { smallButton } from "../../ui/dialog-controls.js";
import { byId, element } from "../../ui/element.js";
import { ignoreSecondPress } from "../../ui/second-press.js";
import { PrivateBoard } from "../private-board.js";

/** @import { Offer } from "../../net/frames.js" */
/** @import { Move } from "../../rules/types.js" */
/** @import { HostControls } from "../controls/host.js" */
/** @import { RoomView } from "../view.js" */

const MOST_ARROWS = 4;

/** @param {RoomView} view @param {HostControls} host */
export function showOffers(view, host) {
  const { room, game, table } = view;
  /** @type {{seq: number, offers: Offer[]} | null} */
  let latest = null;
  /** @type {{seq: number, move: Move | null} | null} */
  let hint = null;
  /** @type {{seq: number, offer: string | null} | null} */
  let vote = null;
  let listed = "";

  room.on(["hello", "offers", "vote", "hint"], (frame) => {
    if (frame.type === "hint") hint = frame;
    else if (frame.type === "offers") latest = frame;
    else if (frame.type === "vote") vote = frame;
    else latest = vote = hint = null;
    view.draw();
  });

  view.onDraw(() => {
    const { advice } = room.info;
    const allowed = advice === "open" || (advice === "held" && !room.hosting);
    const offers = allowed && !view.race && latest?.seq === game.state.seq ? latest.offers : [];
    const hinted = hint?.seq === game.state.seq && hint.move;
    // A hint stands alone, or an offer of the same move would cover it.
    if (view.privateBoard || view.race) table.showArrows([]);
    else table.showArrows(hinted ? [{ move: hinted, kind: "hint" }] : firstMoves(offers));

    // Drawing the same list again would take the button from under a finger.
    const own = vote?.seq === game.state.seq ? vote.offer : null;
    const listing = JSON.stringify([room.role, room.mayChat, offers, own]);
    if (listing === listed) return;
    listed = listing;
    byId("offers").hidden = !offers.length;
    byId("offers").replaceChildren(...offers.map((each) => row(each, each.offer === own)));
  });

  /** @param {Offer} offer @param {boolean} voted */
  function row({ offer, moves, votes, names }, voted) {
    const others = votes - names.length;
    const voters =
      others > 0
        ? ngettext("%(names)s and %(count)s more", "%(names)s and %(count)s more", others, {
            names: names.join(", "),
          })
        : formatList(names, { style: "narrow" });
    const first = game.log.variant.describeMove(game.state.board, moves[0]);
    const answers = room.hosting
      ? [
          answer(pgettext("make the offered moves", "Play"), () => host.playLine(moves)),
          answer(_("Dismiss"), () => room.ask({ type: "dismiss", offer })),
        ]
      : room.mayChat && voteButton(moves, voted);
    return element(
      "li",
      {},
      element("b", {}, describeLine(first, moves)),
      element(
        "span",
        { class: "badge brass" },
        ngettext("%(count)s vote", "%(count)s votes", votes),
      ),
      element("bdi", { class: "muted small emoji" }, voters),
      element(
        "span",
        { class: "row" },
        smallButton(_("Preview"), () => preview(moves)),
        answers,
      ),
    );
  }

  /** @param {Move[]} moves @param {boolean} voted */
  function voteButton(moves, voted) {
    if (voted)
      return element("button", { class: "button small", "aria-disabled": "true" }, _("Voted"));
    return answer(_("Vote"), () => room.ask({ type: "suggest", seq: room.state.seq, moves }));
  }

  /** @param {Move[]} moves */
  function preview(moves) {
    const board = new PrivateBoard("preview", game.state, () => view.draw());
    board.copy =
      view.privateBoard?.mode === "trial" ? view.privateBoard : (view.privateBoard?.copy ?? null);
    board.stepper.startVariation(board.stepper.position.event, moves);
    view.show(board);
    view.step(1);
  }
}

/**
 * A button that reorders or shortens the list, and so puts another offer under the pointer.
 * @param {string} label @param {() => unknown} work
 */
const answer = (label, work) =>
  smallButton(label, () => {
    ignoreSecondPress();
    return work();
  });

/** Lines that start alike share an arrow. @param {Offer[]} offers */
function firstMoves(offers) {
  /** @type {Map<string, {move: Move, kind: "offer", votes: number}>} */
  const arrows = new Map();
  for (const { moves, votes } of offers) {
    const key = JSON.stringify(moves[0]);
    arrows.set(key, {
      move: moves[0],
      kind: "offer",
      votes: votes + (arrows.get(key)?.votes ?? 0),
    });
  }
  return [...arrows.values()].sort((a, b) => b.votes - a.votes).slice(0, MOST_ARROWS);
}
