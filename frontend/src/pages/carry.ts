import { _ } from "../language.ts";
import { copyText } from "../ui/clipboard.ts";
import { byId } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";

drawIcons();
byId("copy").onclick = () => copyText(byId("link", HTMLInputElement).value, _("Link copied."));

// This makes a reload fetch the page instead of sending its form again, which could replace the link.
history.replaceState(null, "", location.href);
