import { mount } from "../components/common/mount.tsx";
import { DealViewer, loadFacts } from "../components/deals/deal-viewer.tsx";
import { offerDeleting } from "../lists/delete-buttons.ts";
import { reloadAfterBack } from "../lists/reload-after-back.ts";
import { reloadAfterSaving } from "../lists/reload-after-saving.ts";
import { openDealPage, reduceDealPage } from "../state/deal-page.ts";
import { Store } from "../state/store.ts";
import { byId, pageData } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";
import { loadVariant } from "../variants/load.ts";

reloadAfterBack();
reloadAfterSaving();
drawIcons();
offerDeleting();

const position = pageData("position");
await loadVariant(position);
const store = new Store(reduceDealPage, openDealPage(position));
const { dispatch } = store;
mount(store, byId("deal-viewer"), () => <DealViewer page={store.state} dispatch={dispatch} />);
loadFacts({ page: store.state, dispatch });
