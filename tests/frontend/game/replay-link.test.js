import assert from "node:assert/strict";
import { test } from "node:test";
import { readReplayLink } from "../../../frontend/src/game/replay-link.ts";

test("a replay's link is read however it was copied", () => {
  for (const end of ["", "/", "/embed/", "/#review", "/?review=1"]) {
    assert.deepEqual(readReplayLink(` https://cards.test/g/ab12${end}\n`), {
      id: "ab12",
      at: null,
    });
  }
  assert.deepEqual(readReplayLink("/g/ab12/embed/?at=7#x"), { id: "ab12", at: "7" });
  assert.equal(readReplayLink("https://cards.test/r/ab12/"), null);
});
