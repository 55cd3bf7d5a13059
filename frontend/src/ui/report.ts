// Reporting a chat line or a listed room to the site's operator.

import { _ } from "../language.ts";
import { request } from "../net/api.ts";
import { confirmDialog } from "./dialog.ts";
import { iconButton } from "./icons.ts";
import { attempt, toast } from "./toast.ts";

/** @param code It gives the room's, which may be replaced while the question is open. */
export async function report(code: () => string, line?: number) {
  const question = {
    title: line ? _("Report this line?") : _("Report this room?"),
    text: _("A copy goes to the operator of this site. Nobody is told who reported it."),
    action: _("Report"),
  };
  if (!(await confirmDialog(question))) return;
  await request("POST", `/api/rooms/${code()}/reports`, { line });
  toast(_("Reported. Thank you."));
}

export function reportButton(code: string) {
  const button = iconButton("flag", _("Report this room"), () => attempt(() => report(() => code)));
  button.classList.add("report");
  return button;
}
