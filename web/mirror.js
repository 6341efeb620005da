// Gives every widget on the canvas a real, labelled HTML element in the same place.
"use strict";

(() => {
  const surface = document.getElementById("controls");
  const twins = new Map();
  let focus = "";

  const kinds = {
    button: ["button", { type: "button" }],
    toggle: ["button", { type: "button" }],
    checkbox: ["input", { type: "checkbox" }],
    slider: ["input", { type: "range", step: "any" }],
    select: ["select", {}],
    field: ["input", { type: "text", class: "text", autocapitalize: "off", autocomplete: "off", spellcheck: false }],
    editor: ["textarea", { class: "text", autocapitalize: "off", wrap: "off", spellcheck: false }],
    area: ["div", { role: "application", tabindex: 0 }],
    figure: ["div", { role: "img" }],
    note: ["p", {}],
  };

  function create({ id, role }) {
    const [tag, attributes] = kinds[role];
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    Object.assign(element.dataset, { id, role });
    twins.get(id)?.replaceWith(element);
    twins.set(id, element);
    return element;
  }

  function update(control, zoom) {
    const { role, label, value } = control;
    const element = twins.get(control.id)?.dataset.role === role ? twins.get(control.id) : create(control);
    // A text box takes the pointer, so it must not reach beyond the part of it that shows.
    const box = element.matches(".text") ? control.shown : control.rect;
    element.style.cssText = `left:${box.X * zoom}px;top:${box.Y * zoom}px;width:${box.W * zoom}px;height:${box.H * zoom}px;` +
      (control.shown.W * control.shown.H ? "" : "pointer-events:none");
    if (role === "note" || element.tagName === "BUTTON") element.textContent = label;
    else element.setAttribute("aria-label", label);
    element.setAttribute("aria-description", control.idle ? `${control.hint} No effect now: ${control.idle}` : control.hint);
    element.disabled = control.disabled;

    if (role === "toggle") element.setAttribute("aria-pressed", control.on);
    if (role === "checkbox") element.checked = control.on;
    if (role === "slider") {
      Object.assign(element, { min: control.min, max: control.max, value: control.number });
      element.setAttribute("aria-valuetext", value || control.number);
    }
    if (role === "select") showOptions(element, control.options.split("\n"), control.number);
    if (element.matches(".text") && !host.hasQueued(control.id)) showText(element, control);
  }

  // The browser measures every option, so a long list has only the ones around the chosen one.
  function showOptions(select, labels, chosen) {
    const most = 200;
    const first = Math.max(0, Math.min(chosen - most / 2, labels.length - most));
    const near = labels.slice(first, first + most);
    const listed = [first, labels.length, ...near].join("\n");
    if (select.dataset.options !== listed) {
      select.replaceChildren(...near.map((label, i) => option(label, first + i, labels.length)));
      select.dataset.options = listed;
    }
    select.value = chosen;
  }

  function option(label, place, count) {
    const element = new Option(label, place);
    element.setAttribute("aria-posinset", place + 1);
    element.setAttribute("aria-setsize", count);
    return element;
  }

  // The browser lays out every line, even unseen, so a long text is whole only once its box has had the focus.
  function showText(box, { value, cut }) {
    if (cut && box === document.activeElement) {
      showWhole(box);
    } else if (!cut || !isWhole(box)) {
      if (box.value !== value) box.value = value;
      box.toggleAttribute("data-cut", Boolean(cut));
    }
  }

  // isWhole is careful not to fetch a long text for nothing.
  const isWhole = (box) => box.value && !box.matches("[data-cut]") && box.value === host.call("text", box.dataset.id);

  function showWhole(box) {
    const text = host.call("text", box.dataset.id);
    if (!text) return;
    if (box.value !== text) box.value = text;
    box.removeAttribute("data-cut");
  }
  // Typing into a mere beginning would lose the rest, so this does not count on hearing of the focus.
  for (const kind of ["focusin", "beforeinput", "paste"]) {
    surface.addEventListener(kind, ({ target }) => target.matches("[data-cut]") && showWhole(target), { capture: true });
  }

  // arrange moves as few elements as it can, because moving one takes the focus from it.
  function arrange(order) {
    const wanted = new Set(order);
    for (const [id, element] of twins) {
      if (!wanted.has(id)) {
        twins.delete(id);
        element.remove();
      }
    }
    let next = surface.firstChild;
    for (const id of wanted) {
      if (twins.get(id) === next) next = next.nextSibling;
      else surface.insertBefore(twins.get(id), next);
    }
  }

  function say(id, text) {
    const element = document.getElementById(id);
    if (element.textContent !== text) element.textContent = text;
  }

  host.mirror = (json) => {
    const state = JSON.parse(json);
    for (const control of state.changed ?? []) update(control, state.zoom);
    if (state.order) arrange(state.order);
    if (state.focus !== focus || (state.order && document.activeElement === document.body && document.hasFocus())) {
      focus = state.focus;
      // A finger on a menu must not also open the browser's own.
      const target = twins.get(focus);
      (target && (!host.byTouch || target.matches(".text")) ? target : surface).focus({ preventScroll: true });
      if (focus === "share-link") target?.select();
    }
    surface.style.cursor = state.cursor;
    document.documentElement.style.setProperty("--zoom", state.zoom);
    document.documentElement.classList.toggle("dark", state.dark);
    document.title = `${state.title} · Resonance`;
    say("heading", `Resonance: ${state.title}`);
    say("description", state.description);
    say("message", state.message);
  };
})();
