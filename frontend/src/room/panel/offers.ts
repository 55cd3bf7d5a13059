// Lines that watchers have offered, as arrows on the table and as a list beside it.

import { describeLine } from "../../game/offer-words.ts";
import { _, formatList, ngettext, pgettext } from "../../language.ts";
import type { Offer } from "../../net/frames.ts";
import type { Move } from "../../rules/types.ts";
import { smallButton } from "../../ui/dialog-controls.ts";
import { byId, element } from "../../ui/element.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import type { HostControls } from "../controls/host.ts";
import { PrivateBoard } from "../private-board.ts";
import type { RoomView } from "../view.ts";

const MOST_ARROWS = 4;

export function showOffers(view: RoomView, host: HostControls) {
  const { room, game, table } = view;
  let latest: { seq: number; offers: Offer[] } | null = null;
  let hint: { seq: number; move: Move | null } | null = null;
  let vote: { seq: number; offer: string | null } | null = null;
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

  function row({ offer, moves, votes, names }: Offer, voted: boolean) {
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

  function voteButton(moves: Move[], voted: boolean) {
    if (voted)
      return element("button", { class: "button small", "aria-disabled": "true" }, _("Voted"));
    return answer(_("Vote"), () => room.ask({ type: "suggest", seq: room.state.seq, moves }));
  }

  function preview(moves: Move[]) {
    const board = new PrivateBoard("preview", game.state, () => view.draw());
    board.copy =
      view.privateBoard?.mode === "trial" ? view.privateBoard : (view.privateBoard?.copy ?? null);
    board.stepper.startVariation(board.stepper.position.event, moves);
    view.show(board);
    view.step(1);
  }
}

/** A button that reorders or shortens the list, and so puts another offer under the pointer. */
const answer = (label: string, work: () => unknown) =>
  smallButton(label, () => {
    ignoreSecondPress();
    return work();
  });

/** Lines that start alike share an arrow. */
function firstMoves(offers: Offer[]) {
  const arrows: Map<string, { move: Move; kind: "offer"; votes: number }> = new Map();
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
