import { _ } from "../language.ts";
import { byId, element } from "../ui/element.ts";

/**
 * A form's field `variant`. The server lists the games, so that none has to be loaded for it: the
 * page needs `<template id="game-chooser">{% game_chooser %}</template>`.
 */
export function gameChooser(chosen: string) {
  const list = byId("game-chooser", HTMLTemplateElement).content.cloneNode(true);
  const field = element("label", { class: "field" }, _("Game"), list);
  for (const option of field.querySelectorAll("option")) option.selected = option.value === chosen;
  return field;
}
