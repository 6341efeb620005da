// window.resonance: the page's interface for teachers who embed it, and for tests.
"use strict";

window.resonance = (() => {
  const frames = [];
  const start = {};
  const drawn = new Promise((resolve, reject) => Object.assign(start, { resolve, reject }));
  let failure;

  host.failed = (error) => {
    failure = error;
    start.reject(error);
  };

  // A stopped program ignores what it is told, but a script must hear of it.
  function call(name, ...args) {
    if (failure) throw failure;
    return host.call(name, ...args);
  }

  host.drawn = (milliseconds) => {
    if (frames.push(milliseconds) > 2000) frames.splice(0, 1000);
    start.resolve();
  };

  // Unlike a timer, a message is not slowed down in a hidden tab.
  const breathe = () => new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

  async function work(deadline = Infinity) {
    while (call("work") && performance.now() < deadline) await breathe();
  }

  // encode turns a long text into UTF-8 a piece at a time, and cuts no letter in two.
  async function encode(text) {
    const pieces = [];
    for (let start = 0; start < text.length;) {
      let end = start + 1_000_000;
      if (text.codePointAt(end - 1) > 0xffff) end++;
      pieces.push(new Blob([text.slice(start, end)]));
      start = end;
      await breathe();
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  }

  // A link's run is replayed before the page counts as ready, unless that takes long.
  const ready = drawn.then(() => work(performance.now() + 5000));
  ready.catch(() => {}); // the loader shows the cause; only those who wait need to hear it
  host.started = drawn;
  let queue = ready;

  // inTurn sets something off once all that was asked before is done, and waits for that too.
  function inTurn(start) {
    const finished = queue.then(() => work()).then(start).then(() => work());
    queue = finished.catch(() => {});
    return finished;
  }

  return {
    ready,
    set(name, value) {
      call("set", String(name), String(value));
    },
    // load is set for a large table or text, which is read while the screen goes on.
    async load(name, value = "") {
      let fault = "it was cancelled";
      await inTurn(async () => {
        const bytes = await encode(String(value));
        call("load", String(name), bytes, (why) => (fault = why));
      });
      if (fault) throw new Error(fault);
    },
    run(rounds) {
      if (!Number.isInteger(rounds) || rounds < 0 || rounds > 1e9) {
        return Promise.reject(new RangeError(`run takes a whole number from 0 to 1000000000, not ${rounds}`));
      }
      return inTurn(() => call("run", rounds));
    },
    result: () => JSON.parse(call("result")),
    link: () => call("link"),
    // frames returns the milliseconds that Go spent on each frame drawn since the last call.
    frames: () => frames.splice(0),
  };
})();
