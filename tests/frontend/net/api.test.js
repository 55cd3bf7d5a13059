import assert from "node:assert/strict";
import { test } from "node:test";
import { fetchFile, gameEvents, request } from "../../../frontend/src/net/api.ts";

const answering = (t, answer) => t.mock.method(globalThis, "fetch", answer);

test("a refusal carries the server's code and sentence", async (t) => {
  const refusal = { error: "forbidden", message: "Only the host can do that." };
  const headers = { "FreeCell-Live": "1" };
  answering(t, async () => Response.json(refusal, { status: 403, headers }));
  await assert.rejects(request("PATCH", "/api/rooms/X", {}), { ...refusal, status: 403 });
});

test("a proxy's error page and a dead connection are both `unavailable`", async (t) => {
  answering(t, async () => new Response("<h1>Bad gateway</h1>", { status: 502 }));
  await assert.rejects(request("GET", "/api/me"), { error: "unavailable", message: /502/ });
  answering(t, async () => Response.json({ error: "not_found" }, { status: 404 }));
  await assert.rejects(request("GET", "/api/me"), { error: "unavailable" });
  answering(t, () => Promise.reject(new TypeError("Failed to fetch")));
  await assert.rejects(request("GET", "/api/me"), { error: "unavailable", status: 0 });
});

test("an empty answer is null", async (t) => {
  answering(t, async () => new Response(null, { status: 204 }));
  assert.equal(await request("DELETE", "/api/rooms/X"), null);
});

test("a game's events are fetched page after page", async (t) => {
  answering(t, async (path) => {
    const after = Number(new URL(path, "http://lan.test").searchParams.get("after"));
    return Response.json({ events: [{ seq: after + 1 }, { seq: after + 2 }], more: after < 5 });
  });
  const events = await gameEvents("g", 3);
  assert.deepEqual(
    events.map((event) => event.seq),
    [4, 5, 6, 7],
  );
});

test("a download that cannot start, or that breaks halfway, says so in plain words", async (t) => {
  const broken = new ReadableStream({ pull: (stream) => stream.error(new TypeError("network")) });
  for (const answer of [() => Promise.reject(new TypeError()), async () => new Response(broken)]) {
    t.mock.method(globalThis, "fetch", answer);
    await assert.rejects(fetchFile("/g/x/replay.gif"), { message: /cannot be reached/ });
  }
});

test("a read that is never answered ends as an unreachable server", async (t) => {
  const timer = new AbortController();
  t.mock.method(AbortSignal, "timeout", () => timer.signal);
  t.mock.method(globalThis, "fetch", (_, { signal }) => {
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  });
  const answer = request("GET", "/api/me");
  timer.abort();
  await assert.rejects(answer, { message: "The server cannot be reached." });
});
