// A classic script that waits for no other file, so the room's greeting comes while they load.

import { openEarly, socketAddress } from "./net/early-socket.ts";

const code = document.currentScript?.dataset.room;
if (code) openEarly(socketAddress(code, document.documentElement.lang));
