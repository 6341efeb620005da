// Plays the runs of an experiment in Web Workers, one for each core, and a race's rival in one more.
// They are started when they are needed, from the program that the page has already compiled, and
// stopped when they are not.
"use strict";

(() => {
  const mostWorkers = 8; // each takes some 30 MB
  const idleTime = 2000;
  const racerIdleTime = 600_000; // it holds the rival, which would have to learn everything again
  const workers = new Set();
  let waiting = [];
  let size = Math.min(navigator.hardwareConcurrency || 1, mostWorkers);
  let address;
  let sweeper;

  // This runs in the worker, whose first message is the compiled program.
  function serve() {
    // Ebitengine sets up a page as the program starts. Here it gets one that answers all with itself.
    const inert = new Proxy(() => {}, { get: () => inert, set: () => true, apply: () => inert });
    self.window = inert;
    self.document = inert;
    self.Document = class {
      get hidden() {
        return true;
      }
    };
    self.onmessage = ({ data: module }) => {
      const go = new Go();
      const started = WebAssembly.instantiate(module, go.importObject).then((instance) => void go.run(instance));
      self.onmessage = ({ data: order }) => started.then(() => self.perform(order)).catch(reportError);
    };
  }

  // If workers are forbidden here, or fail, the program plays the runs by itself.
  function giveUp() {
    size = 0;
    for (const worker of workers) stop(worker);
    dropWaiting(() => true);
  }

  function dropWaiting(unwanted) {
    for (const errand of waiting.filter(unwanted)) errand.news = "dropped";
    waiting = waiting.filter(({ news }) => news !== "dropped");
  }

  function stop(worker) {
    worker.terminate();
    workers.delete(worker);
    if (worker.errand) worker.errand.news = "dropped";
  }

  function hire(racing) {
    address ??= URL.createObjectURL(new Blob([`(${self.defineGo})(); (${serve})();`], { type: "text/javascript" }));
    const worker = new Worker(address);
    workers.add(worker);
    worker.racing = racing;
    worker.onerror = giveUp;
    worker.onmessageerror = giveUp;
    worker.onmessage = ({ data }) => {
      worker.errand.news = data.news;
      if (!data.last) return;
      worker.errand = null;
      worker.idleSince = performance.now();
      dispatch();
    };
    worker.postMessage(host.module);
    sweeper ??= setInterval(sweep, 500);
    return worker;
  }

  // freeWorker returns one of the given kind, if there is one or room for one.
  function freeWorker(racing) {
    const hired = [...workers].filter((worker) => worker.racing === racing);
    const most = racing ? Math.min(size, 1) : size;
    return hired.find(({ errand }) => !errand) ?? (hired.length < most && hire(racing));
  }

  function dispatch() {
    try {
      for (const errand of [...waiting]) {
        const worker = freeWorker(errand.racing);
        if (!worker) continue;
        waiting.splice(waiting.indexOf(errand), 1);
        worker.errand = errand;
        worker.postMessage(errand.order);
      }
    } catch {
      giveUp();
    }
  }

  // sweep drops the runs that nobody asks after. A hidden tab asks nothing, and is not held to that.
  function sweep() {
    const now = performance.now();
    const forgotten = (errand) => {
      if (document.hidden) errand.askedAt = now;
      return now - errand.askedAt > errand.patience;
    };
    const spare = (worker) => {
      if (worker.errand) return !worker.racing && forgotten(worker.errand); // a racer's errands end by themselves
      return now - worker.idleSince > (worker.racing ? racerIdleTime : idleTime);
    };
    dropWaiting(forgotten);
    [...workers].filter(spare).forEach(stop);
    dispatch();
    if (!workers.size) sweeper = clearInterval(sweeper);
  }

  host.crew = {
    size: () => size,

    // send returns a function that gives what is new: bytes, "dropped" or nothing.
    send(order, patience) {
      const errand = { order, patience, askedAt: performance.now(), racing: "lead" in order };
      if (errand.racing) dropWaiting(({ racing }) => racing);
      waiting.push(errand);
      dispatch();
      return () => {
        const { news } = errand;
        errand.askedAt = performance.now();
        if (news !== "dropped") errand.news = undefined;
        return news;
      };
    },
  };
})();
