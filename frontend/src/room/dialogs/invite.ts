// The dialog that gives out the room's link.

import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { copyText } from "../../ui/clipboard.ts";
import { openDialog } from "../../ui/dialog.ts";
import { element, pageData } from "../../ui/element.ts";
import { icon } from "../../ui/icons.ts";
import { fillSlot, SLOT, withCode } from "../../ui/rich-text.ts";
import type { Room } from "../room.ts";
import { overlayLink } from "./overlay-link.ts";

interface Invitation {
  origin: string;
  reach: "anyone" | "network" | "machine";
}

let latest: Invitation | undefined;

/** Opens at once, and again if a tunnel has opened, closed or changed since the page last asked. */
export async function invite(room: Room) {
  const shown: Invitation = latest ?? pageData("opening").invitation;
  const dialog = show(room, shown);
  latest = await request<Invitation>("GET", "/invitation/").catch(() => shown);
  if (latest.origin === shown.origin || !dialog.open) return;
  dialog.close();
  show(room, latest);
}

function show(room: Room, { origin, reach }: Invitation) {
  const path = `/r/${room.info.code}/`;
  const url = origin + path;
  const link = element("input", { class: "input", value: url, readonly: true });
  link.addEventListener("focus", () => link.select());
  const copy = () => copyText(url, _("Link copied."));
  // Closing the share sheet rejects, and that is no failure.
  const share = () => navigator.share({ title: document.title, url }).catch(() => {});
  const overlay = room.hosting ? overlayLink(url, room.overlayKey) : null;

  return openDialog(
    _("Invite someone to watch"),
    room.info.locked &&
      element(
        "p",
        { class: "caution small" },
        _("This room is locked, so newcomers have to ask you to let them in."),
      ),
    reach === "machine" ? howToLetFriendsIn() : code(room, path, { origin, reach }),
    element("label", { class: "field" }, _("Link"), link),
    element(
      "p",
      { class: "row" },
      element(
        "button",
        { class: "button primary", onclick: copy, autofocus: true },
        icon("copy"),
        _("Copy link"),
      ),
      "share" in navigator &&
        reach !== "machine" &&
        element("button", { class: "button", onclick: share }, icon("share"), _("Share")),
      overlay?.button,
    ),
    overlay?.options,
  );
}

function code(room: Room, path: string, { origin, reach }: Invitation) {
  return element(
    "div",
    { class: "invitation" },
    element("img", {
      // A page never fetches a picture twice from one address.
      src: `${path}qr.svg?for=${encodeURIComponent(origin)}`,
      alt: _("QR code of the link"),
      width: 148,
      height: 148,
    }),
    element(
      "p",
      { class: "small" },
      fillSlot(
        _("Scan this, send the link, or type %(code)s on the home page. Nobody needs an account.", {
          code: SLOT,
        }),
        element("b", {}, room.info.code),
      ),
      reach === "network" &&
        ` ${_("The link works for people on the same network as this computer.")}`,
    ),
  );
}

function howToLetFriendsIn() {
  return element(
    "p",
    { class: "caution small" },
    element("b", {}, _("This link works only on this computer.")),
    " ",
    withCode(
      _(
        "To play with friends anywhere, stop FreeCell Live and start it again with `%(make)s` or `%(serve)s`. For friends on your Wi-Fi, `%(nearby)s` will do. Your game will still be here.",
        {
          make: "make run SHARE=1",
          serve: "freecell serve --share",
          nearby: "freecell serve --host 0.0.0.0",
        },
      ),
    ),
  );
}
