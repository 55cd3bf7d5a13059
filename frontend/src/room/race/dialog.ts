// The dialog in which the host opens a race.

import { gameChooser } from "../../game/chooser.ts";
import { _, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { Race } from "../../race/types.ts";
import { badDealMessage, readDealNumber } from "../../rules/index.ts";
import { openDialog } from "../../ui/dialog.ts";
import { element } from "../../ui/element.ts";
import { messageOf } from "../../ui/toast.ts";
import type { Room } from "../room.ts";

const LIMITS = [120, 180, 300, 600, 900, 1200, 1800, 3600];
const USUAL_LIMIT = 600;

export const openRace = (
  room: Room,
  choices: { variant?: string; deal?: number; seconds?: number },
): Promise<Race> => request("POST", `/api/rooms/${room.info.code}/races`, choices);

export const describeLimit = (seconds: number) =>
  seconds % 60
    ? ngettext("%(count)s second", "%(count)s seconds", seconds)
    : ngettext("%(count)s minute", "%(count)s minutes", seconds / 60);

/** @param last Its game and time limit are offered again. */
export function openRaceDialog(room: Room, last: Race | null) {
  const usual = LIMITS.find((seconds) => seconds === last?.seconds) ?? USUAL_LIMIT;
  const limit = element(
    "select",
    { class: "input" },
    LIMITS.map((value) =>
      element("option", { value, selected: value === usual }, describeLimit(value)),
    ),
  );
  const typed = element("input", {
    class: "input",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: _("Random"),
  });
  const problem = element("p", { class: "error small", role: "alert" });
  const open = element("button", { class: "button primary", autofocus: true }, _("Open the race"));
  let waiting = false;

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const deal = typed.value.trim() ? readDealNumber(typed.value) : undefined;
    typed.setAttribute("aria-invalid", String(deal === null));
    problem.textContent = deal === null ? badDealMessage(typed.value) : "";
    if (deal === null || waiting) return;
    waiting = true;
    const variant = String(new FormData(form).get("variant"));
    await openRace(room, { variant, deal, seconds: Number(limit.value) }).then(
      () => dialog.close(),
      (error) => problem.append(messageOf(error)),
    );
    waiting = false;
  }

  const form = element(
    "form",
    { class: "stack", onsubmit },
    element("p", {}, _("Everyone who joins plays the same deal at once. Your game waits.")),
    gameChooser(last?.variant ?? room.state.variant),
    element("label", { class: "field" }, _("Time limit"), limit),
    element("label", { class: "field" }, _("Deal number (optional)"), typed),
    problem,
    element("p", { class: "row actions" }, open),
  );
  const dialog = openDialog(_("Race"), form);
}
