import { onWaking, openStore } from "../client/room-store.ts";
import { mount } from "../components/common/mount.tsx";
import { Overlay } from "../components/overlay/overlay.tsx";
import { openTransport, RoomSocket, realClock } from "../net/socket.ts";
import { preferences } from "../preferences.ts";
import { optionsIn, optionsQuery } from "../state/overlay.ts";
import { byId, pageData } from "../ui/element.ts";

document.documentElement.classList.toggle("framed", window !== window.top);

// The address alone says whether an overlay shows verdicts.
const { store, time } = await openStore(pageData("opening"), () => ({
  ...preferences,
  verdictHidden: false,
}));
const options = optionsIn(location.search);
const key = encodeURIComponent(new URLSearchParams(location.search).get("key") ?? "");
const query = ["?view=board", key && `key=${key}`, optionsQuery(options)].filter(Boolean).join("&");
const socket = new RoomSocket({
  open: () => openTransport(store.state.room.info.code, query),
  clock: realClock,
  onFrame: store.dispatch,
  onStatus: (status, code) => store.dispatch({ type: "connection", status, code }),
});
onWaking(() => socket.wake());
mount(store, byId("overlay"), () => <Overlay page={store.state} time={time} options={options} />);
