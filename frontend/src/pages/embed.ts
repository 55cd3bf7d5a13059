import { openViewer, positionQuery, showFailure } from "../replay/viewer.ts";
import { byId, pageData } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";

drawIcons();
openViewer(pageData("game")).then(({ stepper, subscribe }) => {
  const link = byId("open", HTMLAnchorElement);
  subscribe({ update: () => Object.assign(link, { search: positionQuery(stepper) }) });
}, showFailure);
