import type { Stepper } from "../game/stepper.ts";
import { _, pgettext } from "../language.ts";
import { fetchFile } from "../net/api.ts";
import { copyText } from "../ui/clipboard.ts";
import { openDialog } from "../ui/dialog.ts";
import { element } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import { toast, toastError } from "../ui/toast.ts";
import { positionQuery } from "./viewer.ts";

export function openShare(game: { id: string; url: string; reach: string }, stepper: Stepper) {
  // The table must show what is shared, and a line that was never played has no address.
  stepper.seek(stepper.inVariation ? 0 : stepper.index);
  const { seq } = stepper.position.event;
  const query = positionQuery(stepper);
  const embed = `<iframe src="${game.url}embed/${query}" title="FreeCell replay" width="640" height="560"></iframe>`;
  const files = `/api/games/${game.id}/export?format=`;
  openDialog(
    _("Share and export"),
    copyField(_("Link to the game"), game.url),
    copyField(_("Link to this position"), game.url + query),
    copyField(_("Embed in a page"), embed),
    game.reach === "machine" &&
      element(
        "p",
        { class: "small muted" },
        _(
          "These work on this computer only. For others, start the server with --share or --host 0.0.0.0.",
        ),
      ),
    element(
      "ul",
      { class: "menu", "aria-label": _("Downloads") },
      download(_("Picture"), _("this position, as a PNG"), `/g/${game.id}/board.png?at=${seq}`),
      download(_("Animation"), _("the game, as a GIF"), `/g/${game.id}/replay.gif`),
      download(_("Board"), _("this position, for solvers"), `${files}board&at=${seq}`),
      download(_("Solution"), _("the final line, in notation"), `${files}solution`),
      download(pgettext("a file of a game", "Record"), _("every event, as JSON"), `${files}record`),
    ),
  );
}

function copyField(label: string, text: string) {
  const field = element("input", { class: "input", readonly: true, value: text });
  field.onclick = () => field.select();
  const copy = {
    class: "button",
    "aria-label": _("Copy: %(label)s", { label }),
    onclick: () => copyText(text),
  };
  return element(
    "div",
    { class: "copy-field" },
    element("label", { class: "field" }, label, field),
    element("button", copy, icon("copy"), _("Copy")),
  );
}

function download(name: string, content: string, href: string) {
  const attributes = { class: "button quiet", href, download: true, onclick: save };
  const words = [name, element("span", { class: "muted" }, content)];
  return element("li", {}, element("a", attributes, icon("download"), words));
}

/** Fetches the file first, so that a refusal is explained rather than saved. */
async function save(event: MouseEvent & { currentTarget: HTMLAnchorElement }) {
  event.preventDefault();
  const link = event.currentTarget;
  if (link.hasAttribute("aria-disabled")) return;
  link.setAttribute("aria-disabled", "true");
  const slow = setTimeout(() => toast(_("Preparing the file…")), 400);
  try {
    const { name, blob } = await fetchFile(link.href);
    const href = URL.createObjectURL(blob);
    element("a", { href, download: name ?? link.pathname.split("/").at(-1) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    toastError(error);
  }
  clearTimeout(slow);
  link.removeAttribute("aria-disabled");
}
