// Time and sockets that move only when a test moves them.

export class FakeClock {
  #time = 0;
  #timers = new Set();
  chance = 0.5;
  now = () => this.#time;
  random = () => this.chance;

  after(ms, run) {
    const timer = { at: this.#time + ms, run };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  pass(ms) {
    const end = this.#time + ms;
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.#timers.delete(next);
      this.#time = Math.max(this.#time, next.at);
      next.run();
    }
    this.#time = end;
  }

  /** Time passes, but no timer fires, as on a sleeping phone. */
  sleep(ms) {
    this.#time += ms;
  }
}

export class FakeTransport {
  sent = [];
  closed = false;

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.closed = true;
  }

  deliver(...frames) {
    for (const frame of frames) this.onmessage?.({ data: JSON.stringify(frame) });
  }

  drop(code = 1006) {
    this.onclose?.({ code });
  }
}

export class FakeNetwork {
  transports = [];
  open = () => this.transports[this.transports.push(new FakeTransport()) - 1];

  get newest() {
    return this.transports.at(-1);
  }
}
