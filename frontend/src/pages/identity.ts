import { offerErasing, offerSigningOut } from "../identity/leaving.ts";
import { offerMakingKey } from "../identity/recovery-key.ts";
import { reloadAfterBack } from "../lists/reload-after-back.ts";
import { drawIcons } from "../ui/icons.ts";

reloadAfterBack();
drawIcons();
offerMakingKey();
offerSigningOut();
offerErasing();
