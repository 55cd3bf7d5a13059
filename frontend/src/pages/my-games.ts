import { showKeyOffer } from "../identity/key-offer.ts";
import { announceIdentity } from "../identity/tabs.ts";
import { _ } from "../language.ts";
import { offerDeleting } from "../lists/delete-buttons.ts";
import { reloadAfterBack } from "../lists/reload-after-back.ts";
import { reloadAfterSaving } from "../lists/reload-after-saving.ts";
import { drawThumbnails } from "../lists/thumbnails.ts";
import { request } from "../net/api.ts";
import { promptDialog } from "../ui/dialog.ts";
import { byId } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";

reloadAfterBack();
reloadAfterSaving();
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
    const me: { name: string } = await request("PATCH", "/api/me", { name });
    byId("name").textContent = me.name;
  });
};
