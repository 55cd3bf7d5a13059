import { openViewer, positionQuery, showFailure } from "../replay/viewer.js";
import { byId, pageData } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";

drawIcons();
openViewer(pageData("game")).then(({ playback, follow }) => {
  const link = byId("open", HTMLAnchorElement);
  follow({ follow: () => Object.assign(link, { search: positionQuery(playback) }) });
}, showFailure);
