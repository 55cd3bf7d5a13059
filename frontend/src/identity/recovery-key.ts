// Making a recovery key, and saving, printing or copying it.

import { _ } from "../language.ts";
import { request } from "../net/api.ts";
import { copyText } from "../ui/clipboard.ts";
import { confirmDialog } from "../ui/dialog.ts";
import { byId, element } from "../ui/element.ts";
import { ignoreSecondPress } from "../ui/second-press.ts";
import { attempt } from "../ui/toast.ts";

export function offerMakingKey() {
  const button = byId("make-key", HTMLButtonElement);
  button.onclick = async () => {
    if ("replaces" in button.dataset && !(await confirmReplacing())) return;
    // A second key would replace the first, whichever of the two answers came last.
    button.disabled = true;
    await attempt(async () => show(await request("POST", "/api/me/recovery")));
    button.disabled = false;
  };
}

const confirmReplacing = () =>
  confirmDialog({
    title: _("Replace the key?"),
    text: _("The old key stops working. Your devices stay signed in."),
    action: _("Replace the key"),
  });

function show({ key }: { key: string }) {
  byId("key").replaceChildren(
    ...(key.match(/\w+-?/g) ?? []).map((part) => element("span", {}, part)),
  );
  byId("key-offer").hidden = true;
  byId("key-made").hidden = false;
  byId("key-made").focus();
  ignoreSecondPress();
  document.querySelector("[data-last]")?.removeAttribute("data-last");

  const text = [...byId("key-sheet").children].map((line) => `${line.textContent}\n`).join("\n");
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  const download = element("a", { href, download: "freecell-recovery-key.txt" });
  byId("save-key").onclick = () => download.click();
  byId("print-key").onclick = () => print();
  byId("copy-key").onclick = () => copyText(key);
}
