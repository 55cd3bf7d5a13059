// Taking turns: a watcher asks, the host answers, and the founder takes the room back.

import { _, ngettext } from "../../language.ts";
import { toast } from "../../ui/toast.ts";
import type { Prompt } from "../panel/prompts.ts";
import type { Room } from "../room.ts";

/** As on the server. */
const PEOPLE_NAMED = 40;

export const isAsking = ({ info, you }: Room) =>
  info.asking.some(({ person }) => person === you?.person);

export const mayAsk = (room: Room) => !room.hosting && room.mayChat && room.info.advice !== "off";

/** Asks for a turn, or withdraws the request. */
export async function toggleAsking(room: Room) {
  const asking = !isAsking(room);
  await room.ask({ type: "ask_turn", asking });
  if (asking) toast(_("You have asked for a turn."));
}

export function announceEndOfWaiting(room: Room) {
  let waited = false;
  room.on(["hello", "room"], () => {
    const ended = waited && !isAsking(room) && !room.hosting;
    if (ended) toast(_("You are not waiting for a turn any more."));
    waited = isAsking(room);
  });
}

/** The first of those who wait and are still here, for the host to answer. */
export function turnPrompt(room: Room): Prompt | null {
  const { info, crowd } = room;
  if (!room.hosting || info.advice === "off") return null;
  // A big crowd names only its first watchers, so any of the others may be here too.
  const allNamed = crowd.people.length < PEOPLE_NAMED;
  const [first, ...others] = info.asking.flatMap((asker) => {
    const here = crowd.people.find(({ person }) => person === asker.person);
    return here ?? (allNamed ? [] : asker);
  });
  if (!first || first.person === info.heir) return null;
  const { person, name } = first;
  return {
    text: others.length
      ? ngettext(
          "%(name)s and %(count)s other ask for a turn.",
          "%(name)s and %(count)s others ask for a turn.",
          others.length,
          { name },
        )
      : _("%(name)s asks for a turn.", { name }),
    actions: [
      [_("Hand over"), () => room.ask({ type: "hand_over", person })],
      [_("Not now"), () => room.ask({ type: "decline_turn", person })],
    ],
  };
}

export function takeBackPrompt(room: Room): Prompt | null {
  if (room.hosting || room.crowd.host_online || room.info.founder !== room.you?.person) return null;
  return {
    text: _("%(name)s is away.", { name: room.info.host.name }),
    actions: [[_("Take the room back"), () => room.ask({ type: "take_back" })]],
  };
}
