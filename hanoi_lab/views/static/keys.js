// Keys, focus and full screen, for both the player and hand play.

import { button } from "./dom.js";

const SETTLING_MILLISECONDS = 250;

/** The whole widget, with the sliders that Jupyter draws beside our part of it. */
export function frameOf(root) {
  return root.closest(".hanoi-frame") ?? root;
}

/** A letter means the same with Caps Lock on. */
export function keyOf({ key }) {
  return key.length === 1 ? key.toLowerCase() : key;
}

/** A menu or the Disks slider keeps its arrows for someone who tabbed to it, and not for one who clicked. */
function belongsTo(control, key, clicked) {
  if (key.startsWith("Page")) return false;
  if (control.isContentEditable) return /^(\d|Backspace|Delete|Enter|Escape)$/.test(key); // a slider's number
  if (control.matches(".hanoi-typed")) return !/^(p|ArrowUp|ArrowDown)$/.test(key);
  if (control.matches("button, summary, a")) return key === " " || key === "Enter";
  if (clicked?.contains(control)) return false;
  if (control.matches("select")) return /^( |Enter|ArrowUp|ArrowDown)$/.test(key);
  return control.closest(".hanoi-disks") !== null && /^(Arrow|Home|End)/.test(key);
}

/** Listening on the window, before the event goes down, keeps these keys from JupyterLab's shortcuts. */
export function listenForKeys(root, actionFor, signal) {
  let [clicked, pressedInside] = [null, false];
  const onKey = (event) => {
    const [{ target }, key, frame] = [event, keyOf(event), frameOf(root)];
    const presenting = frame.matches(":fullscreen, body > main");
    if (event.ctrlKey || event.metaKey || event.altKey || !(frame.contains(target) || presenting)) return;
    if (key === "Tab") clicked = null;
    if (key === "Tab" || (key === "Enter" && event.shiftKey)) return;
    if (belongsTo(target, key, clicked))
      return target.addEventListener("keydown", (own) => own.stopPropagation(), { once: true });
    const pressing = target.matches("[role=button]") && (key === " " || key === "Enter");
    const action = pressing ? () => target.dispatchEvent(new Event("click")) : actionFor(key, event);
    if (action || target.isContentEditable) event.preventDefault();
    if (action) {
      event.stopImmediatePropagation();
      action();
    } else if (key !== "Escape") event.stopPropagation(); // or X would cut a cell, and B add one
  };
  const onPress = ({ target }) => {
    pressedInside = frameOf(root).contains(target);
    clicked = target.closest("select, label, .hanoi-disks");
  };
  // Dragging Jupyter's slider would leave the focus on the cell, and a button would keep the space bar.
  const takeFocus = () => {
    const held = document.activeElement;
    const inUse = held.matches("select, input, [contenteditable=true], [role=slider]");
    if (pressedInside && !(inUse && frameOf(root).contains(held))) root.focus({ preventScroll: true });
  };
  const listening = { capture: true, signal };
  window.addEventListener("keydown", onKey, listening);
  window.addEventListener("pointerdown", onPress, listening);
  window.addEventListener("pointerup", takeFocus, listening);
  window.addEventListener("click", ({ detail }) => detail && takeFocus(), listening);
}

/** ipywidgets gives its sliders and images no names that a screen reader can find. */
export function nameWidgets(root, words) {
  frameOf(root).querySelector(".widget-image")?.setAttribute("alt", words.board);
  for (const slider of frameOf(root).querySelectorAll(".widget-slider")) {
    const name = slider.querySelector(".widget-label").textContent;
    for (const part of slider.querySelectorAll("[role=slider], .widget-readout")) part.ariaLabel = name;
    slider.querySelector(".widget-readout").role = "textbox";
  }
}

/** Shift+Enter leaves the focus on the next cell, where a letter that is meant for the board adds a cell. */
export function catchStrayKeys(root, actionFor, signal) {
  let invited = true;
  const ownCell = () => root.closest(".jp-Cell");
  const onKey = (event) => {
    const near = invited && [ownCell(), ownCell()?.nextElementSibling].includes(event.target);
    const pointed = event.target.matches(".jp-Cell") && root.matches(":hover");
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
    const action = (near || pointed) && plain && actionFor(keyOf(event));
    if (!action) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    root.focus();
    action();
  };
  const listening = { capture: true, signal };
  window.addEventListener("keydown", onKey, listening);
  window.addEventListener("pointerdown", ({ target }) => (invited = ownCell()?.contains(target)), listening);
}

/** After Shift+Enter, JupyterLab keeps the next cell in view, even if that pushes our controls off the top. */
export function keepControlsInView(root) {
  setTimeout(() => {
    if (document.activeElement === root.closest(".jp-Cell")?.nextElementSibling)
      frameOf(root).scrollIntoView({ block: "nearest" });
  }, SETTLING_MILLISECONDS);
}

export function fullScreenButton(root, words) {
  const toggle = async () => {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await frameOf(root).requestFullscreen();
    root.focus({ preventScroll: true });
  };
  const made = button(words.fullScreen, toggle);
  made.className = "hanoi-full-screen";
  made.hidden = !document.fullscreenEnabled;
  return made;
}
