// The browser's side of links and files. The Go program calls the methods of "host", and the
// scripts call the program through host.call.
"use strict";

window.host = (() => {
  const storageKey = "resonance " + location.pathname;
  let program, largestFile, tooLarge;
  let navigations = 0;

  function call(name, ...args) {
    if (!program) throw new Error("Resonance has not started yet: await resonance.ready first");
    const result = program[name](...args);
    if (result instanceof Error) throw result;
    return result;
  }

  async function receive(files, picked) {
    for (const file of files) {
      const content = file.size > largestFile ? tooLarge
        : await file.arrayBuffer().then((buffer) => new Uint8Array(buffer), (error) => error.message);
      call("receive", file.name, content, picked);
    }
  }

  // keep stores every lab's run for as long as this tab lives, and reports whether there was room.
  function keep() {
    const { links, all } = JSON.parse(call("keep"));
    try {
      sessionStorage.setItem(storageKey, JSON.stringify(links));
      return all;
    } catch (error) {
      return error.name !== "QuotaExceededError"; // a sandboxed frame has no storage, and need not nag
    }
  }

  function listen() {
    const dark = matchMedia("(prefers-color-scheme: dark)"), still = matchMedia("(prefers-reduced-motion: reduce)");
    dark.onchange = still.onchange = () => call("wish", dark.matches, still.matches);
    dark.onchange();

    addEventListener("popstate", () => {
      navigations++;
      call("go", location.hash);
    });
    addEventListener("pagehide", keep);
    addEventListener("beforeunload", (event) => keep() || event.preventDefault());
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const { files } = event.dataTransfer;
      if (files.length) receive([...files], false);
      else call("paste", event.dataTransfer.getData("text"));
    });
    addEventListener("paste", (event) => {
      if (event.target.matches?.(".text")) return;
      const text = event.clipboardData.getData("text");
      if (text) call("paste", text);
      else receive([...event.clipboardData.files], false);
    });
  }

  return {
    call,

    attach(...args) {
      [program, largestFile, tooLarge] = args;
      listen();
    },

    kept() {
      try {
        return sessionStorage.getItem(storageKey) ?? "";
      } catch {
        return "";
      }
    },

    address: (fragment) => location.href.split("#")[0] + fragment,

    setAddress(fragment, newEntry) {
      const from = navigations;
      // This takes the browser milliseconds, so it waits until the frame is over.
      setTimeout(() => {
        try {
          if (from === navigations) history[newEntry ? "pushState" : "replaceState"](null, "", host.address(fragment));
        } catch {
          // Some frames may not change their address. Share still works there.
        }
      });
    },

    // Where the clipboard is refused, the Share box still shows the link.
    copy: (text) => void navigator.clipboard?.writeText(text).catch(() => {}),

    save(name, bytes) {
      const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    },

    pick() {
      const chooser = Object.assign(document.createElement("input"), { type: "file" });
      chooser.onchange = () => receive(chooser.files, true);
      chooser.click();
    },
  };
})();
