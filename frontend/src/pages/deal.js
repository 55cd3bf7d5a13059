import { Table } from "../board/table.js";
import { offerDeleting } from "../lists/delete-buttons.js";
import { reloadAfterBack } from "../lists/reload-after-back.js";
import { byId, pageData } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";
import { loadVariant } from "../variants/load.js";

reloadAfterBack();
drawIcons();
offerDeleting();

const position = pageData("position");
await loadVariant(position);
new Table(byId("table")).show(position);
