// Queues what the user does, as the events of package ui. The canvas itself gets no input, so the
// browser keeps its own zoom, Tab and shortcuts.
"use strict";

(() => {
  const surface = document.getElementById("controls");
  const isText = (element) => element.matches?.(".text");
  const queue = [];
  let typing = false; // the focused box holds typing that the browser's own Undo can take back
  let pasting = false; // the focused box does not show a long paste yet, so typing would take its place

  // A text may be a whole book, so it goes beside its event and not through JSON.
  host.poll = () => {
    pasting = false;
    if (!queue.length) return null;
    const texts = queue.map((event) => event.text);
    return { texts, events: JSON.stringify(queue.splice(0), (key, value) => (key === "text" ? undefined : value)) };
  };
  host.byKeyboard = false;
  host.byTouch = false;
  host.hasQueued = (id) => queue.some((event) => event.kind === "input" && event.id === id);

  function pointer(kind, event) {
    if (!event.isPrimary) return;
    if (kind !== "move" && event.button > 0) return;
    if (kind === "move" && queue.at(-1)?.kind === "move") queue.pop();
    queue.push({ kind, at: { x: event.clientX, y: event.clientY }, touch: event.pointerType === "touch" });
  }
  surface.addEventListener("pointerdown", (event) => {
    host.byKeyboard = false;
    host.byTouch = event.pointerType === "touch";
    if (isText(event.target)) return;
    if (event.isPrimary && event.button === 0) surface.setPointerCapture(event.pointerId);
    pointer("press", event);
  });
  surface.addEventListener("pointermove", (event) => pointer("move", event));
  surface.addEventListener("pointerup", (event) => pointer("release", event));
  surface.addEventListener("pointercancel", (event) => pointer("cancel", event));
  surface.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && pointer("cancel", event));

  surface.addEventListener("wheel", (event) => {
    if (event.ctrlKey || (isText(event.target) && event.target === document.activeElement)) return;
    event.preventDefault(); // or a page that has this one in a frame would scroll too
    const pixels = [1, 20, innerHeight][event.deltaMode];
    queue.push({ kind: "wheel", at: { x: event.clientX, y: event.clientY }, scroll: event.deltaY * pixels });
  }, { passive: false });

  // keyName returns a key as the program names it, or "" for one that is left to the browser.
  function keyName(event) {
    if (event.altKey || event.isComposing) return "";
    if (event.ctrlKey || event.metaKey) {
      const undoes = /^[zy]$/i.test(event.key) && !(typing && isText(event.target));
      return undoes ? "Ctrl+" + event.key.toLowerCase() : "";
    }
    if (isText(event.target)) {
      const endsTyping = event.key === "Escape" || (event.key === "Enter" && event.target.tagName === "INPUT");
      if (endsTyping) typing = false;
      const turnsPage = event.key.startsWith("Page") && event.target.tagName === "INPUT";
      return endsTyping || turnsPage ? event.key : "";
    }
    return /^(.|Arrow.*|Enter|Escape|Home|End|Page.*|Delete|Backspace)$/u.test(event.key) ? event.key : "";
  }
  addEventListener("keydown", (event) => {
    host.byKeyboard = true;
    host.byTouch = false;
    const key = keyName(event);
    if (!key) return;
    event.preventDefault();
    queue.push({ kind: "key", key, shift: event.shiftKey });
  });
  // A keypress that comes without its keydown, as from some tools, would push the button a second time.
  addEventListener("keypress", (event) => event.key === "Enter" && !isText(event.target) && event.preventDefault());
  // Firefox would push a focused button when the space bar comes up.
  addEventListener("keyup", (event) => event.key === " " && !isText(event.target) && event.preventDefault());

  // The rest come from the controls' HTML twins: by Tab, by typing, or from a screen reader.
  function fromTwin(target, event) {
    const { id } = target.dataset;
    if (id) queue.push({ id, ...event });
  }
  surface.addEventListener("focusin", ({ target }) => {
    typing = false;
    fromTwin(target, { kind: "focus", key: host.byKeyboard ? "Tab" : "" });
  });
  surface.addEventListener("click", ({ target }) => {
    if (target.matches("button, [type=checkbox]")) fromTwin(target, { kind: "activate" });
  });
  surface.addEventListener("input", ({ target }) => {
    typing = isText(target);
    if (target.type !== "checkbox") fromTwin(target, { kind: "input", text: target.value });
  });
  // A browser would lay out all of a long paste. The program takes it instead, and shows a page of it.
  const longPaste = 10_000;
  surface.addEventListener("paste", (event) => {
    const box = event.target;
    const pasted = event.clipboardData.getData("text");
    if (box.tagName !== "TEXTAREA" || pasted.length < longPaste) return;
    event.preventDefault();
    const text = box.value.slice(0, box.selectionStart) + pasted.replace(/\r\n?/g, "\n") + box.value.slice(box.selectionEnd);
    typing = false;
    pasting = true;
    fromTwin(box, { kind: "input", text });
  });
  surface.addEventListener("beforeinput", (event) => pasting && event.preventDefault());
  // Closing a phone's keyboard ends the typing.
  surface.addEventListener("focusout", (event) => {
    if (isText(event.target) && !event.relatedTarget && document.hasFocus()) queue.push({ kind: "focus", id: "" });
  });
})();
