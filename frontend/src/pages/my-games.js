import { showKeyOffer } from "../identity/key-offer.js";
import { _ } from "../language.js";
import { offerDeleting } from "../lists/delete-buttons.js";
import { reloadAfterBack } from "../lists/reload-after-back.js";
import { drawThumbnails } from "../lists/thumbnails.js";
import { request } from "../net/api.js";
import { announceIdentity } from "../room/identity-changes.js";
import { promptDialog } from "../ui/dialog.js";
import { byId } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";

reloadAfterBack();
drawIcons();
drawThumbnails();
offerDeleting();
showKeyOffer();
// A carry link or a recovery key leads here.
announceIdentity(byId("name").dataset.person ?? "");

byId("rename").onclick = () => {
  const question = {
    title: _("Change your name"),
    label: _("The name that others see"),
    action: _("Save"),
    value: byId("name").textContent ?? "",
    maxLength: Number(byId("rename").dataset.limit),
  };
  promptDialog(question, async (name) => {
    /** @type {{name: string}} */
    const me = await request("PATCH", "/api/me", { name });
    byId("name").textContent = me.name;
  });
};
