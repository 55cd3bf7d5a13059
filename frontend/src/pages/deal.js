import { Table } from "../board/index.js";
import { offerDeleting } from "../lists/deleting.js";
import { reloadAfterBack } from "../lists/fresh.js";
import { byId, pageData } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";

new Table(byId("table")).show({ board: pageData("board") });
reloadAfterBack();
drawIcons();
offerDeleting();
