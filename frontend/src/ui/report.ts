// The button that reports a chat line or a listed room to the site's operator.

import { _ } from "../language.ts";
import { request } from "../net/api.ts";
import { confirmDialog } from "./dialog.ts";
import { iconButton } from "./icons.ts";
import { attempt, toast } from "./toast.ts";

/** @param code the room's, read at the press because its link may be replaced */
export function reportButton(code: () => string, line?: number) {
  const question = {
    title: line ? _("Report this line?") : _("Report this room?"),
    text: _("A copy goes to the operator of this site. Nobody is told who reported it."),
    action: _("Report"),
  };
  async function report() {
    if (!(await confirmDialog(question))) return;
    await request("POST", `/api/rooms/${code()}/reports`, { line });
    toast(_("Reported. Thank you."));
  }
  const label = line ? _("Report this line") : _("Report this room");
  const button = iconButton("flag", label, () => attempt(report));
  button.classList.add("report");
  return button;
}
