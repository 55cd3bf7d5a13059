// The dialog in which a host chooses a game to go through.

import { dealTitle } from "../../game/naming.ts";
import { readReplayLink } from "../../game/replay-link.ts";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { promptDialog } from "../../ui/dialog.ts";
import { dialogItem } from "../../ui/dialog-controls.ts";
import { element } from "../../ui/element.ts";
import { attempt } from "../../ui/toast.ts";
import { loadVariant } from "../../variants/load.ts";
import type { Lesson } from "./lesson.ts";

type Listed = {
  id: string;
  variant?: string;
  deal: number | null;
  status: string;
  name?: string;
  title?: string;
};

const LISTED = 8;

export function chooseGame(lesson: Lesson) {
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
    const [here, own] = await Promise.all([
      request<{ games: Listed[] }>("GET", `/api/rooms/${lesson.view.room.info.code}/games`),
      request<{ games: Listed[] }>("GET", "/api/me/games"),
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

function list(lesson: Lesson, heading: string, games: Listed[]) {
  const results: Record<string, string> = {
    won: _("Won"),
    unfinished: _("Unfinished"),
    playing: _("In play"),
  };
  const rows = games.map((game) => {
    const row = dialogItem("cards", game.title || dealTitle(game), () => lesson.open(game.id));
    const details = [game.name, results[game.status]].filter(Boolean).join(" · ");
    row.append(element("bdi", { class: "muted small emoji" }, details));
    return row;
  });
  if (!rows.length) return [];
  return [element("h3", {}, heading), element("div", { class: "choices game-choices" }, rows)];
}
