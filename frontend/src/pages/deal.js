import { Table } from "../board/table.js";
import { offerDeleting } from "../lists/delete-buttons.js";
import { reloadAfterBack } from "../lists/reload-after-back.js";
import { byId, pageData } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";

new Table(byId("table")).show(pageData("position"));
reloadAfterBack();
drawIcons();
offerDeleting();
