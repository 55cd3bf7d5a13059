// Reactions, which float up the edge of the table.

import { _ } from "../../language.ts";
import { byId, element } from "../../ui/element.ts";
import { attempt } from "../../ui/toast.ts";
import type { Room } from "../room.ts";
import { reactionPicture } from "./reaction-art.ts";

const REACTIONS: Record<string, string> = {
  clap: _("Applaud"),
  wow: _("Wow"),
  think: _("Hmm"),
  laugh: _("Laugh"),
  ouch: _("Ouch"),
  heart: _("Love it"),
};
const MOST_AT_ONCE = 18;

export function startReactions(room: Room) {
  for (const [reaction, title] of Object.entries(REACTIONS)) {
    const onclick = () => attempt(() => room.ask({ type: "react", reaction }));
    const attributes = { class: "button quiet", "aria-label": title, title, onclick };
    byId("reactions").append(element("button", attributes, reactionPicture(reaction)));
  }
  room.on(["hello", "room", "status"], () => {
    byId("reactions").hidden = !room.mayChat;
  });

  const floats = byId("floats");
  room.on(["reactions"], ({ counts }) => {
    for (const [reaction, times] of Object.entries(counts)) {
      // A hidden tab runs no animations, so nothing would ever leave.
      if (document.hidden || !REACTIONS[reaction] || floats.children.length >= MOST_AT_ONCE) return;
      const tally = times > 1 && element("small", {}, `×${times}`);
      const float = element("span", {}, reactionPicture(reaction), tally);
      float.style.right = `${2 + Math.random() * 22}%`;
      float.addEventListener("animationend", () => float.remove());
      floats.append(float);
    }
  });
}
