import { _ } from "../language.js";
import { newId } from "./socket.js";

/** @typedef {import("./frames.js").Frame} Frame */

const OFFLINE = _("There is no connection just now. Try again in a moment.");

/** Sends commands that take no seq, such as chat. None is resent, so nothing is said twice. */
export class Requests {
  /** @type {Map<string, {resolve: () => void, reject: (reason: Error) => void}>} */
  #waiting = new Map();
  #send;

  /** @param {(command: object) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {{type: string} & Record<string, unknown>} command
   * @returns {Promise<void>} rejects with a sentence fit to show
   */
  ask(command, id = newId()) {
    return new Promise((resolve, reject) => {
      if (this.#send({ ...command, id })) this.#waiting.set(id, { resolve, reject });
      else reject(new Error(OFFLINE));
    });
  }

  /** @param {Frame} frame */
  receive(frame) {
    if (frame.type !== "ack" && frame.type !== "error") return;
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
