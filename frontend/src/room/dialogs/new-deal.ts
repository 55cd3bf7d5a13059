// The host's choice of what to play next.

import { gameChooser } from "../../game/chooser.ts";
import { difficultyChooser } from "../../game/difficulty.ts";
import { _ } from "../../language.ts";
import { badDealMessage, readDealNumber } from "../../rules/index.ts";
import { openDialog } from "../../ui/dialog.ts";
import { checkbox, dialogItem } from "../../ui/dialog-controls.ts";
import { element } from "../../ui/element.ts";
import type { HostControls } from "../controls/host.ts";
import { openPositions } from "./deal-position.ts";

export function openNewDeal(host: HostControls) {
  const { gameUnderWay } = host;
  const number = element("input", {
    class: "input",
    inputmode: "numeric",
    placeholder: _("Random"),
    autocomplete: "off",
    maxlength: 40,
  });
  const problem = element("p", { class: "error small", role: "alert" });
  const cancel = { type: "button", class: "button quiet", onclick: () => dialog.close() };
  const game = gameChooser(host.view.game.state.variant);
  const games = game.control as HTMLSelectElement;
  const anyDeal = checkbox(_("Any deal, even one that cannot be won"), {
    name: "any_deal",
    checked: host.anyDeal,
  });
  const form = element(
    "form",
    { class: "stack", onsubmit },
    game,
    difficultyChooser(games, anyDeal, host.difficultyOf(games.value)),
    element("label", { class: "field" }, _("Deal number"), number),
    anyDeal,
    gameUnderWay &&
      element(
        "p",
        { class: "muted small" },
        _("This game stays among your games as unfinished. Your watchers come along."),
      ),
    problem,
    element(
      "p",
      { class: "row actions" },
      // A stray Enter must not end a game.
      element("button", { ...cancel, autofocus: gameUnderWay }, _("Cancel")),
      element("button", { class: "button primary", autofocus: true }, _("Deal")),
    ),
  );
  const position = dialogItem("edit", _("Deal a position instead"), () =>
    openPositions(host, String(new FormData(form).get("variant"))),
  );
  const dialog = openDialog(_("New deal"), form, element("div", { class: "choices" }, position));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const deal = number.value.trim() ? readDealNumber(number.value) : undefined;
    if (deal === null) {
      problem.textContent = badDealMessage(number.value);
      number.setAttribute("aria-invalid", "true");
      return;
    }
    const fields = new FormData(form);
    host.anyDeal = fields.has("any_deal");
    host.difficulties.set(games.value, String(fields.get("difficulty") ?? ""));
    host.deal({ deal, variant: games.value });
    dialog.close();
  }
}
