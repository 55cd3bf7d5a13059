// Signing a device out, and erasing the player.

import { _ } from "../language.ts";
import { ApiError, request } from "../net/api.ts";
import { forgetOtherPlayers } from "../offline/notices.ts";
import { confirmDialog, openDialog } from "../ui/dialog.ts";
import { byId, element } from "../ui/element.ts";
import { messageOf, toastError } from "../ui/toast.ts";

export function offerSigningOut() {
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.device) button.onclick = () => signOut(button);
  }
}

export function offerErasing() {
  byId("erase").onclick = () => {
    const question = byId("erase-question", HTMLTemplateElement).content.cloneNode(true);
    const dialog = openDialog(_("Erase your data?"), question);
    const form = dialog.querySelector("form") as HTMLFormElement;
    form.cancel.onclick = () => dialog.close();
    form.onsubmit = async (event) => {
      event.preventDefault();
      const message = form.querySelector("[role=alert]") as HTMLElement;
      form.erase.disabled = true;
      message.textContent = _("Erasing…");
      try {
        await request("DELETE", "/api/me");
        dialog.close();
        await showSignedOut(_("Your data has been erased."));
      } catch (error) {
        message.textContent = messageOf(error);
        form.erase.disabled = false;
      }
    };
  };
}

async function signOut(button: HTMLButtonElement) {
  const { device, current, last } = button.dataset;
  let text = _(
    "It loses your rooms and games at once. If someone else had it, replace your recovery key too.",
  );
  if (current !== undefined) text = _("This browser forgets you. Your games stay on the server.");
  if (last !== undefined)
    text = _(
      "You have no other device and no recovery key, so you would lose your games for good.",
    );
  const question = { title: _("Sign out this device?"), text, action: _("Sign out"), danger: true };
  if (!(await confirmDialog(question))) return;
  try {
    await request("DELETE", `/api/me/devices/${device}`);
  } catch (error) {
    const goneAlready = error instanceof ApiError && error.error === "not_found";
    if (!goneAlready) return toastError(error);
  }
  // A reload would take away a key that has just been shown.
  if (current === undefined) button.closest("li")?.remove();
  else await showSignedOut(_("You are signed out."));
}

/** Clears the page and this browser of the player. */
async function showSignedOut(message: string) {
  await forgetOtherPlayers("");
  const heading = element("h1", { tabindex: -1 }, message);
  const home = element("a", { class: "button primary", href: "/" }, _("Start afresh"));
  byId("content").replaceChildren(element("div", { class: "column problem" }, heading, home));
  heading.focus();
}
