import { openViewer } from "../components/replay/open-replay.tsx";
import { positionQuery } from "../state/replay.ts";
import { byId, pageData } from "../ui/element.ts";

const store = await openViewer(pageData("game"));
store.subscribe(() => {
  byId("open", HTMLAnchorElement).search = positionQuery(store.state.replay.stepper);
});
