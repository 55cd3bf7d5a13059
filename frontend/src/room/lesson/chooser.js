// The dialog in which a host chooses a game to go through.

import { dealTitle } from "../../game/naming.js";
import { readReplayLink } from "../../game/replay-link.js";
import { _ } from "../../language.js";
import { request } from "../../net/api.js";
import { promptDialog } from "../../ui/dialog.js";
import { dialogItem } from "../../ui/dialog-controls.js";
import { element } from "../../ui/element.js";
import { attempt } from "../../ui/toast.js";
import { loadVariant } from "../../variants/load.js";

/** @import { Lesson } from "./lesson.js" */
/** @typedef {{id: string, variant?: string, deal: number | null, status: string, name?: string, title?: string}} Listed */

const LISTED = 8;

/** @param {Lesson} lesson */
export function chooseGame(lesson) {
  const question = {
    title: _("Go through a game"),
    label: _("Paste the link of any replay, or choose below"),
    action: _("Open"),
  };
  const dialog = promptDialog(question, (text) => {
    const link = readReplayLink(text) ?? readReplayLink(`/g/${text.trim()}`);
    if (!link) throw new Error(_("That is not the link of a replay."));
    return lesson.open(link.id, Number(link.at ?? Number.NaN));
  });
  // A phone's keyboard would cover the lists.
  dialog.querySelector("button")?.focus();
  attempt(async () => {
    /** @type {{games: Listed[]}[]} */
    const [here, own] = await Promise.all([
      request("GET", `/api/rooms/${lesson.view.room.info.code}/games?variant=all`),
      request("GET", "/api/me/games?variant=all"),
    ]);
    const recent = here.games.slice(0, LISTED);
    const others = own.games.filter(({ id }) => !recent.some((game) => game.id === id));
    const listed = [...recent, ...others.slice(0, LISTED)];
    await Promise.all(listed.map((game) => loadVariant(game)));
    dialog.lastElementChild?.append(
      ...list(lesson, _("In this room"), recent),
      ...list(lesson, _("Your other games"), listed.slice(recent.length)),
    );
  });
}

/** @param {Lesson} lesson @param {string} heading @param {Listed[]} games */
function list(lesson, heading, games) {
  /** @type {Record<string, string>} */
  const results = { won: _("Won"), unfinished: _("Unfinished"), playing: _("In play") };
  const rows = games.map((game) => {
    const row = dialogItem("cards", game.title || dealTitle(game), () => lesson.open(game.id));
    const details = [game.name, results[game.status]].filter(Boolean).join(" · ");
    row.append(element("bdi", { class: "muted small emoji" }, details));
    return row;
  });
  if (!rows.length) return [];
  return [element("h3", {}, heading), element("div", { class: "choices game-choices" }, rows)];
}
