// Files that the user brings or takes away.
"use strict";

(() => {
  const chooser = document.getElementById("chooser");

  async function receive(files, picked) {
    const { largestFile, tooLarge } = await host.attached;
    for (const file of files) {
      let content = tooLarge;
      if (file.size <= largestFile) {
        content = await file.arrayBuffer().then((buffer) => new Uint8Array(buffer), (error) => error.message);
      }
      host.call("receive", file.name, content, picked);
    }
  }

  host.save = (name, blob) => {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(blob);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  };

  // The program answers a click one frame later. WebKit then ignores click(), but not showPicker(),
  // which in turn is refused in a frame of another site.
  host.pick = () => {
    chooser.value = "";
    try {
      chooser.showPicker();
    } catch {
      chooser.click();
    }
  };
  chooser.addEventListener("change", () => receive([...chooser.files], true));

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const text = event.dataTransfer.getData("text");
    if (files.length) receive(files, false);
    else host.attached.then(() => host.call("paste", text));
  });
  addEventListener("paste", (event) => {
    if (event.target.matches?.(".text")) return;
    const text = event.clipboardData.getData("text");
    if (text) host.attached.then(() => host.call("paste", text));
    else receive([...event.clipboardData.files], false);
  });
})();
