// One row beside the table that suggests what to do next. It waits for no answer.

import { keyPrompter } from "../../identity/key-offer.js";
import { _ } from "../../language.js";
import { smallButton } from "../../ui/dialog-controls.js";
import { byId, element } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";
import { ignoreSecondPress } from "../../ui/second-press.js";
import { invite } from "../dialogs/invite.js";
import { takeBackPrompt, turnPrompt } from "../turns/requests.js";
import { rename } from "./people.js";

/** @import { Room } from "../room.js" */
/** @import { RoomView } from "../view.js" */
/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {[label: string, work: () => unknown][]} actions
 * @property {string} [tip] The name of a mere tip, which can be dismissed.
 */

/** @param {RoomView} view */
export function showPrompts(view) {
  const { room } = view;
  const text = element("p", { class: "emoji", "aria-live": "polite" });
  const buttons = element("span", { class: "row" });
  const row = element("div", { id: "prompt", hidden: true }, text, buttons);
  /** @type {Set<string | undefined>} */
  const dismissed = new Set();
  /** @type {Prompt | undefined} */
  let prompt;
  let drawn = "";

  const keyPrompt = keyPrompter(room, () => view.draw());

  view.onDraw(draw);
  room.on(["chat", "suggestion"], draw);

  function draw() {
    const all = [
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

  /** The next prompt's button is about to take this one's place. @param {number} index */
  function act(index) {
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

/** @param {Room} room @returns {Prompt | null} */
function invitePrompt(room) {
  if (!room.hosting || room.crowd.watchers) return null;
  return {
    tip: "invite",
    text: _("Nobody else is here."),
    actions: [[_("Share the link"), () => invite(room)]],
  };
}

/** @param {Room} room @returns {Prompt | null} */
function namePrompt(room) {
  if (!room.you || room.you.named || room.you.muted) return null;
  return {
    tip: "name",
    text: _("You are %(name)s.", { name: room.you.name }),
    actions: [[_("Set your name"), () => rename(room)]],
  };
}
