// Bun's own pub/sub, which frames a broadcast once and writes it from native code.
// Given a file, it first commits each State to SQLite, as durably as FreeCell Live does.
import { Database } from "bun:sqlite";

function openLog(file) {
  const database = new Database(file);
  database.run("PRAGMA journal_mode = WAL");
  database.run("PRAGMA synchronous = FULL");
  database.run("CREATE TABLE events (id INTEGER PRIMARY KEY, room TEXT, state TEXT)");
  return database.query("INSERT INTO events (room, state) VALUES (?, ?)");
}

const save = process.argv[3] && openLog(process.argv[3]);
const server = Bun.serve({
  hostname: "127.0.0.1",
  port: Number(process.argv[2]),
  fetch(request) {
    server.upgrade(request, { data: new URL(request.url).pathname });
  },
  websocket: {
    open(socket) {
      socket.subscribe(socket.data);
      socket.send('{"type":"state","seq":1,"board":null}');
    },
    message(socket, state) {
      save?.run(socket.data, state);
      server.publish(socket.data, state);
    },
  },
});
