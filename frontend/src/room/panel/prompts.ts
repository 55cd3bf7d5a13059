// One row beside the table that suggests what to do next. It waits for no answer.

import { keyPrompter } from "../../identity/key-offer.ts";
import { _ } from "../../language.ts";
import { smallButton } from "../../ui/dialog-controls.ts";
import { byId, element } from "../../ui/element.ts";
import { iconButton } from "../../ui/icons.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { invite } from "../dialogs/invite.ts";
import type { Room } from "../room.ts";
import { takeBackPrompt, turnPrompt } from "../turns/requests.ts";
import type { RoomView } from "../view.ts";
import { rename } from "./people.ts";

export type Prompt = {
  text: string;
  actions: [label: string, work: () => unknown][];
  /** The name of a mere tip, which can be dismissed. */
  tip?: string;
};

export function showPrompts(view: RoomView) {
  const { room } = view;
  const text = element("p", { class: "emoji", "aria-live": "polite" });
  const buttons = element("span", { class: "row" });
  const row = element("div", { id: "prompt", hidden: true }, text, buttons);
  const dismissed: Set<string | undefined> = new Set();
  let prompt: Prompt | undefined;
  let drawn = "";

  const keyPrompt = keyPrompter(room, () => view.draw());

  view.onDraw(draw);
  room.on(["chat", "suggestion"], draw);

  function draw() {
    const all = [
      entryPrompt(room),
      turnPrompt(room),
      takeBackPrompt(room),
      keyPrompt(),
      invitePrompt(room),
      namePrompt(room),
    ];
    prompt = all.filter((each) => each !== null).find(({ tip }) => !dismissed.has(tip));
    // With the panel closed, a tip and the newest chat line share one place, and the line wins.
    const yields = !!prompt?.tip && byId("sheet").hidden && !!byId("lines").querySelector("p");
    row.hidden = !prompt || yields || !room.you || view.mode === "closed" || !!view.race;
    // In an open panel it takes the chat's space, and none of the table's.
    const next = byId(byId("sheet").hidden ? "ticker" : "chat-page");
    if (row.nextElementSibling !== next) next.before(row);
    if (!prompt || drawn === JSON.stringify(prompt)) return;
    drawn = JSON.stringify(prompt);
    row.classList.toggle("tip", !!prompt.tip);
    text.textContent = prompt.text;
    buttons.replaceChildren(
      ...prompt.actions.map(([label], index) => smallButton(label, () => act(index))),
      prompt.tip ? iconButton("close", _("Hide this tip"), dismiss) : "",
    );
  }

  /** The next prompt's button is about to take this one's place. */
  function act(index: number) {
    ignoreSecondPress();
    return prompt?.actions[index][1]();
  }

  function dismiss() {
    dismissed.add(prompt?.tip);
    ignoreSecondPress();
    byId("toolbar").focus();
    view.draw();
  }
}

function invitePrompt(room: Room): Prompt | null {
  if (!room.hosting || room.crowd.watchers) return null;
  return {
    tip: "invite",
    text: _("Nobody else is here."),
    actions: [[_("Share the link"), () => invite(room)]],
  };
}

function namePrompt(room: Room): Prompt | null {
  if (!room.you || room.you.named || room.you.muted) return null;
  return {
    tip: "name",
    text: _("You are %(name)s.", { name: room.you.name }),
    actions: [[_("Set your name"), () => rename(room)]],
  };
}

/** Asks the host about the first of those who wait outside the locked room. */
function entryPrompt(room: Room): Prompt | null {
  const [first] = room.waiting;
  if (!first || room.socket.status !== "live") return null;
  const answer = (admitted: boolean) => room.ask({ type: "admit", person: first.person, admitted });
  return {
    text: _("%(name)s asks to be let in.", { name: first.name }),
    actions: [
      [_("Let in"), () => answer(true)],
      [_("Decline"), () => answer(false)],
    ],
  };
}
