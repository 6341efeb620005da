// Fetches the program, with a progress bar, and starts it; or says plainly why it cannot.
"use strict";

(async () => {
  const [panel, text, bar] = ["loading", "loading-text", "loading-bar"].map((id) => document.getElementById(id));
  const { content: programAddress, dataset } = document.querySelector("meta[name=program]");
  let shareReceived = 0;

  function checkWebAssembly() {
    if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
      throw new Error("This browser lacks WebAssembly, or is too old. Try a current Firefox, Chrome, Edge or Safari.");
    }
  }

  function checkGraphics() {
    if (!document.createElement("canvas").getContext("webgl2")) {
      throw new Error("This browser has no WebGL 2, or it is switched off. Switch on hardware acceleration, or try another browser.");
    }
  }

  function unreachable() {
    throw new Error("The playground could not be fetched. Check the connection and reload. To run it from a disk, open resonance.html.");
  }

  function damaged(error) {
    throw new Error(`The playground's file is damaged (${error.message}). Try reloading.`);
  }

  // download returns the unpacked program as it arrives.
  async function download() {
    const response = await fetch(programAddress).catch(unreachable);
    if (!response.ok) throw new Error(`The playground could not be fetched: the server answered ${response.status}. Try reloading.`);
    const reader = response.body.getReader();
    const first = await reader.read().catch(unreachable);
    const gzipped = first.value?.[0] === 0x1f; // some servers have the browser unpack it
    const size = Number(gzipped ? dataset.size : dataset.unpacked);
    const pass = (controller, { done, value }) => {
      if (done) return controller.close();
      shareReceived += value.length / size;
      controller.enqueue(value);
    };
    const stream = new ReadableStream({
      start: (controller) => pass(controller, first),
      pull: async (controller) => pass(controller, await reader.read().catch(unreachable)),
    });
    return gzipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  }

  // Gathering the program first is quicker than compiling it as a stream, which copies it more often.
  async function compile() {
    const reader = (await download()).getReader();
    const program = new Uint8Array(Number(dataset.unpacked));
    let length = 0;
    for (;;) {
      const { done, value } = await reader.read().catch(unreachable);
      if (done) return WebAssembly.compile(program.subarray(0, length)).catch(damaged);
      if (length + value.length > program.length) damaged(new Error("it is too long"));
      program.set(value, length);
      length += value.length;
    }
  }

  const settlesWithin = (milliseconds, promise) =>
    Promise.race([promise.then(() => true, () => true), new Promise((resolve) => setTimeout(resolve, milliseconds, false))]);

  // Drawing progress and trying the graphics both take time, which a quick start is spared.
  async function attend(compiled) {
    const quick = 500; // milliseconds
    const interval = 100;
    if (await settlesWithin(quick, compiled)) return;
    checkGraphics();
    do {
      bar.value = shareReceived;
    } while (!(await settlesWithin(interval, compiled)));
    bar.value = 1;
    text.textContent = "Starting…";
  }

  // run returns when the program has stopped.
  async function run() {
    const startingPages = 1024; // 64 MB at once, since each growth may make the browser collect its garbage
    const go = new Go();
    go.env.GOGC = "800"; // until the first collection, so that starting is not interrupted
    const instance = await WebAssembly.instantiate(host.module, go.importObject);
    host.memory = instance.exports.mem;
    host.memory.grow(startingPages);
    go.exit = () => silence(go);
    await go.run(instance);
  }

  // The browser still holds a stopped program's timers and listeners, and each would throw when called.
  function silence(go) {
    go._scheduledTimeouts.forEach((timer) => clearTimeout(timer));
    go._scheduledTimeouts.clear();
    go._resume = () => {};
  }

  function showPlayground() {
    panel.hidden = true;
    const canvas = document.querySelector("canvas");
    canvas.removeAttribute("tabindex");
    canvas.setAttribute("aria-hidden", "true");
  }

  // Browsers allow this over HTTPS and on their own machine. Elsewhere the page does without.
  async function keepForOffline() {
    if (!programAddress.startsWith("data:")) await navigator.serviceWorker.register("offline.js");
  }

  try {
    checkWebAssembly();
    const compiled = compile();
    await attend(compiled);
    host.module = await compiled;
    await host.recalled;
    host.started.then(showPlayground).then(keepForOffline).catch(() => {});
    await run();
    checkGraphics();
    throw new Error("The playground has stopped. Reload the page to go on from where you were.");
  } catch (error) {
    panel.hidden = false;
    bar.hidden = true;
    text.textContent = error.message;
    host.failed(error);
  }
})();
