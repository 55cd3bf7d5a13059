// The part of the Invite dialog that makes the address of the stream overlay.

import { _ } from "../../language.ts";
import { OVERLAY_OPTIONS, shownIn, showQuery } from "../../overlay/options.ts";
import { copyText } from "../../ui/clipboard.ts";
import { checkbox } from "../../ui/dialog-controls.ts";
import { element } from "../../ui/element.ts";

/** @param key keeps the overlay working if the room is locked */
export function overlayLink(roomUrl: string, key: string) {
  const options = element(
    "form",
    { onchange: update },
    OVERLAY_OPTIONS.map(({ name, label }) => checkbox(label(), { name: "show", value: name })),
  );
  const address = element("input", { class: "input", readonly: true });
  address.addEventListener("focus", () => address.select());
  function update() {
    const chosen = new FormData(options).getAll("show").join(",");
    const query = showQuery(shownIn(`show=${chosen}`));
    address.value = `${roomUrl}overlay/${query}${query ? "&" : "?"}key=${key}`;
  }
  update();
  const copy = () => copyText(address.value, _("Overlay link copied."));
  return {
    button: element(
      "button",
      { class: "button quiet", onclick: copy, title: _("The board alone, for OBS") },
      _("Copy stream overlay"),
    ),
    options: element(
      "details",
      { class: "small" },
      element("summary", {}, _("Show more on the stream overlay")),
      options,
      element("label", { class: "field" }, _("Overlay address"), address),
    ),
  };
}
