import { offerErasing, offerSigningOut } from "../identity/leaving.js";
import { offerMakingKey } from "../identity/recovery-key.js";
import { reloadAfterBack } from "../lists/reload-after-back.js";
import { drawIcons } from "../ui/icons.js";

reloadAfterBack();
drawIcons();
offerMakingKey();
offerSigningOut();
offerErasing();
