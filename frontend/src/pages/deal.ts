import { BoardView } from "../board/board-view.ts";
import { offerDeleting } from "../lists/delete-buttons.ts";
import { reloadAfterBack } from "../lists/reload-after-back.ts";
import { reloadAfterSaving } from "../lists/reload-after-saving.ts";
import { byId, pageData } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";
import { loadVariant } from "../variants/load.ts";

reloadAfterBack();
reloadAfterSaving();
drawIcons();
offerDeleting();

const position = pageData("position");
await loadVariant(position);
new BoardView(byId("table")).show(position);
