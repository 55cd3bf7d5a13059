import { openViewer, positionQuery, showFailure } from "../replay/viewer.js";
import { byId, pageData } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";

drawIcons();
openViewer(pageData("game")).then(({ stepper, subscribe }) => {
  const link = byId("open", HTMLAnchorElement);
  subscribe({ update: () => Object.assign(link, { search: positionQuery(stepper) }) });
}, showFailure);
