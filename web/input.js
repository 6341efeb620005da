// Queues what the user does, as the events of package ui. The canvas itself gets no input, so the
// browser keeps its own zoom, Tab and shortcuts.
"use strict";

(() => {
  const surface = document.getElementById("controls");
  const isText = (element) => element.matches?.(".text");
  const queue = [];

  host.poll = () => (queue.length ? JSON.stringify(queue.splice(0)) : null);
  host.byKeyboard = false;
  host.byTouch = false;

  const pointer = (kind) => (event) => {
    if (!event.isPrimary || (kind !== "move" && event.button > 0) || (kind === "press" && isText(event.target))) return;
    if (kind === "move" && queue.at(-1)?.kind === "move") queue.pop();
    if (kind === "press") surface.setPointerCapture(event.pointerId);
    queue.push({ kind, at: { x: event.clientX, y: event.clientY }, touch: event.pointerType === "touch" });
  };
  surface.addEventListener("pointerdown", (event) => {
    host.byKeyboard = false;
    host.byTouch = event.pointerType === "touch";
    pointer("press")(event);
  });
  surface.addEventListener("pointermove", pointer("move"));
  surface.addEventListener("pointerup", pointer("release"));
  surface.addEventListener("pointercancel", pointer("cancel"));
  surface.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && pointer("cancel")(event));

  surface.addEventListener("wheel", (event) => {
    if (event.ctrlKey || (isText(event.target) && event.target === document.activeElement)) return;
    const pixels = [1, 20, innerHeight][event.deltaMode];
    queue.push({ kind: "wheel", at: { x: event.clientX, y: event.clientY }, scroll: event.deltaY * pixels });
  }, { passive: true });

  const takenKey = /^(.|Arrow.*|Enter|Escape|Home|End|Page.*|Delete|Backspace)$/u;
  addEventListener("keydown", (event) => {
    host.byKeyboard = true;
    host.byTouch = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !takenKey.test(event.key)) return;
    const endsTyping = event.key === "Escape" || (event.key === "Enter" && event.target.tagName === "INPUT");
    if (isText(event.target) && !endsTyping) return;
    event.preventDefault();
    queue.push({ kind: "key", key: event.key, shift: event.shiftKey });
  });
  // Firefox would push a focused button when the space bar comes up.
  addEventListener("keyup", (event) => event.key === " " && !isText(event.target) && event.preventDefault());

  // These three come from the controls' HTML twins: by Tab, by typing, or from a screen reader.
  const twin = (kind, describe) => (event) => {
    const { id } = event.target.dataset;
    if (id) queue.push({ kind, id, ...describe(event.target) });
  };
  surface.addEventListener("focusin", twin("focus", () => ({ key: host.byKeyboard ? "Tab" : "" })));
  surface.addEventListener("click", (event) => event.target.matches("button, [type=checkbox]") && twin("activate", () => ({}))(event));
  surface.addEventListener("input", (event) => event.target.type !== "checkbox" && twin("input", ({ value }) => ({ text: value }))(event));
  // Closing a phone's keyboard ends the typing.
  surface.addEventListener("focusout", (event) => {
    if (isText(event.target) && !event.relatedTarget && document.hasFocus()) queue.push({ kind: "focus", id: "" });
  });
})();
