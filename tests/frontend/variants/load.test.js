import assert from "node:assert/strict";
import { test } from "node:test";
import { variantOf } from "../../../frontend/src/rules/index.ts";
import { afterVariantLoads } from "../../../frontend/src/variants/load.ts";

test("frames keep their order while games load, and wait for nothing once they have", async () => {
  const seen = [];
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  const receive = afterVariantLoads((frame) => {
    seen.push(frame.text ?? variantOf(frame).name);
    if (frame.text === "last") resolve();
  });
  const frames = [{ text: "first" }, { variant: "spider2" }, { text: "chat" }];
  frames.push({ variant: "freecell" }, { variant: "pyramid" }, { text: "last" });
  frames.forEach(receive);
  assert.deepEqual(seen, ["first"]);
  await promise;
  receive({ variant: "spider4" });
  assert.deepEqual(seen, ["first", "spider2", "chat", "freecell", "pyramid", "last", "spider4"]);
});
