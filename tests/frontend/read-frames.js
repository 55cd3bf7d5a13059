// Reads a connection's messages as a page does, for tests/realtime/test_patches.py.

import { readFileSync } from "node:fs";
import { frameReader } from "../../frontend/src/net/patches.ts";

const messages = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(messages.map(frameReader())));
