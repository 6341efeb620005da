// The canvas's sharpness, and the wishes that the user has told the system.
"use strict";

(() => {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const canvases = document.getElementsByTagName("canvas");

  host.attached.then(() => {
    dark.onchange = still.onchange = () => host.call("wish", dark.matches, still.matches);
    dark.onchange();
  });

  // Ebitengine asks this before it replaces a buffer with a larger one. The browser's own answer
  // waits until all earlier frames are drawn, and is no only once the context is lost.
  if (window.WebGL2RenderingContext) {
    WebGL2RenderingContext.prototype.isBuffer = function (buffer) {
      return Boolean(buffer) && !this.isContextLost();
    };
  }

  // Ebitengine reads the device's pixel ratio only once, so zooming would blur its canvas. The
  // program sizes the canvas in its place.
  addEventListener("resize", (event) => event.stopImmediatePropagation());
  host.sizeCanvas = (width, height) => {
    const [canvas] = canvases;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  };
})();
