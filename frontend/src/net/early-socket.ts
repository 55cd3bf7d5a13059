// Opens a room's socket while the page's script is still on its way, and hands it over later.

/** A socket that no script has taken must not gather frames for ever. */
const PATIENCE_MS = 30_000;

type Early = { socket: WebSocket; heard: MessageEvent[]; timer: number };

/** The two scripts may run in either order. Null means that the page connects by itself. */
const shared = globalThis as { freecellSocket?: Early | null };

export function socketAddress(code: string, language: string, query = "") {
  const url = new URL(`${location.origin.replace("http", "ws")}/ws/rooms/${code}/${query}`);
  url.searchParams.set("patches", "1");
  if (language !== "en") url.searchParams.set("lang", language);
  return url.href;
}

export function openEarly(address: string) {
  if (shared.freecellSocket !== undefined) return;
  const socket = new WebSocket(address);
  const heard: MessageEvent[] = [];
  socket.onmessage = (message) => heard.push(message);
  shared.freecellSocket = { socket, heard, timer: setTimeout(() => socket.close(), PATIENCE_MS) };
}

/** Passes on all that the socket has heard and hears, until it closes or the page takes it. */
export function listenEarly(hear: (text: string) => void, onClose: () => void) {
  const early = shared.freecellSocket;
  if (!early || early.socket.readyState > early.socket.OPEN) return;
  for (const { data } of early.heard) hear(data);
  early.socket.onclose = onClose;
  early.socket.onmessage = (message) => {
    early.heard.push(message);
    hear(message.data);
  };
}

/** The caller sets `onmessage` at once, and gets what was heard so far ahead of anything new. */
export function takeEarly(address: string) {
  const early = shared.freecellSocket;
  shared.freecellSocket = null;
  if (!early) return null;
  const { socket, heard, timer } = early;
  clearTimeout(timer);
  socket.onmessage = socket.onclose = null;
  if (socket.url !== address || socket.readyState > socket.OPEN) {
    socket.close();
    return null;
  }
  queueMicrotask(() => {
    for (const message of heard) socket.onmessage?.(message);
  });
  return socket;
}
