// Bun's own pub/sub, which frames a broadcast once and writes it from native code.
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
      server.publish(socket.data, state);
    },
  },
});
