// Socket.IO at its fastest: WebSocket only and no compression, so it frames a broadcast once.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
const io = new Server(http, {
  transports: ["websocket"],
  perMessageDeflate: false,
  serveClient: false,
});

io.on("connection", (socket) => {
  const { room } = socket.handshake.query;
  socket.join(room);
  socket.emit("state", { type: "state", seq: 1, board: null });
  socket.on("move", (state) => io.to(room).emit("state", state));
});

http.listen({ port: Number(process.argv[2]), host: "127.0.0.1", backlog: 4096 });
