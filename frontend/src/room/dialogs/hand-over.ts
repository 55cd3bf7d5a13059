// Passing the room to a watcher: the host's offer, and the watcher's answer.

import { _ } from "../../language.ts";
import type { Person } from "../../net/frames.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { byId, element } from "../../ui/element.ts";
import { fillSlot, SLOT } from "../../ui/rich-text.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { attempt, toast } from "../../ui/toast.ts";
import type { Room } from "../room.ts";
import { isAsking } from "../turns/requests.ts";

export async function offerRoom(room: Room, { person, name }: Person) {
  const agreed = await confirmDialog({
    title: _("Hand over the room?"),
    text: _(
      "If %(name)s accepts, they play on from here and you watch. Only they can hand it back while they are here.",
      { name },
    ),
    action: _("Offer the room"),
  });
  if (agreed) await room.ask({ type: "hand_over", person });
}

/**
 * Shows the question for as long as the offer stands. It comes unasked, so it is not modal and
 * leaves the focus where it is.
 */
export function showRoomOffer(room: Room) {
  const text = element("p", { role: "alert" });
  let answering = false;

  async function answer(accept: boolean) {
    if (answering) return;
    answering = true;
    ignoreSecondPress();
    await attempt(() => room.ask({ type: "answer_hand_over", accept }));
    answering = false;
  }

  const question = element(
    "section",
    { class: "room-offer", role: "dialog", "aria-label": _("Take over as host?") },
    text,
    element(
      "p",
      { class: "row" },
      element("button", { class: "button", onclick: () => answer(false) }, _("Decline")),
      element("button", { class: "button primary", onclick: () => answer(true) }, _("Take over")),
    ),
  );

  room.on(["hello", "room", "status"], () => {
    // Whoever asked for a turn has said yes already. Their page answers to show that they are here.
    if (room.info.heir !== room.you?.person || !isAsking(room)) draw();
    else room.ask({ type: "answer_hand_over", accept: true }).catch(draw);
  });

  function draw() {
    const { heir, host } = room.info;
    const stands = heir === room.you?.person && room.socket.status !== "closed";
    if (stands === question.isConnected) return;
    if (stands) {
      const name = element("bdi", { class: "emoji" }, host.name);
      const offer = _("%(name)s offers you the room. You would play on from this position.", {
        name: SLOT,
      });
      text.replaceChildren(...fillSlot(offer, name));
      byId("board").after(question);
      return;
    }
    if (question.contains(document.activeElement)) byId("toolbar").focus();
    question.remove();
    const answered = room.hosting || room.info.declined_by === room.you?.person;
    if (!answered) toast(_("The offer of the room was withdrawn."));
  }
}

export function announceDeclinedOffer(room: Room) {
  let known = room.info.declined_by;
  room.on(["hello", "room"], () => {
    const declined = room.info.declined_by;
    if (room.hosting && declined && declined !== known) {
      const watcher = room.crowd.people.find(({ person }) => person === declined);
      toast(
        watcher
          ? _("%(name)s declined the room.", { name: watcher.name })
          : _("The watcher declined the room."),
      );
    }
    known = declined;
  });
}
