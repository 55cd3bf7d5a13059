import { _ } from "../language.ts";
import type { Frame, Request } from "./protocol.ts";
import { newId } from "./socket.ts";

const OFFLINE = _("There is no connection just now. Try again in a moment.");

/** Sends commands that take no seq, such as a muting. None is resent. */
export class Requests {
  #waiting: Map<string, { resolve: () => void; reject: (reason: Error) => void }> = new Map();
  #send;

  constructor(send: (command: object) => boolean) {
    this.#send = send;
  }

  /** @returns rejects with a sentence fit to show */
  ask(command: Request, id = newId()): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#send({ ...command, id })) this.#waiting.set(id, { resolve, reject });
      else reject(new Error(OFFLINE));
    });
  }

  receive(frame: Frame) {
    if ((frame.type !== "ack" && frame.type !== "error") || !frame.id) return;
    const request = this.#waiting.get(frame.id);
    this.#waiting.delete(frame.id);
    if (frame.type === "ack") request?.resolve();
    else request?.reject(new Error(frame.message));
  }

  disconnected() {
    for (const { reject } of this.#waiting.values()) reject(new Error(OFFLINE));
    this.#waiting.clear();
  }
}
