import { _ } from "../language.js";
import { copyText } from "../ui/clipboard.js";
import { byId } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";

drawIcons();
byId("copy").onclick = () => copyText(byId("link", HTMLInputElement).value, _("Link copied."));

// This makes a reload fetch the page instead of sending its form again, which could replace the link.
history.replaceState(null, "", location.href);
