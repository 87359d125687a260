// Keys, focus and full screen, for both the player and hand play.

import { button } from "./dom.js";

const SETTLING_MILLISECONDS = 250;

/** The whole widget, with the sliders that Jupyter draws beside our part of it. */
export function frameOf(root) {
  return root.closest(".hanoi-frame") ?? root;
}

/** Listening on the window, before the event goes down, keeps these keys from JupyterLab's shortcuts. */
export function listenForKeys(root, actionFor, signal) {
  const onKey = (event) => {
    const { target, key } = event;
    const inside = root.contains(target);
    const presenting = document.fullscreenElement === frameOf(root);
    if (event.ctrlKey || event.metaKey || event.altKey || !(inside || presenting)) return;
    if (key === "Enter" && event.shiftKey) return;
    const ownKey =
      target.matches("input, select, [role=slider], [contenteditable=true]") && !key.startsWith("Page");
    const pressing = target.matches("button") && (key === " " || key === "Enter");
    const action = ownKey || pressing ? null : actionFor(key);
    if (action) {
      event.preventDefault();
      action();
    }
    // A stray letter would otherwise add or cut a cell behind the learner's back.
    if (action || (!ownKey && (pressing || key.length === 1))) event.stopPropagation();
  };
  window.addEventListener("keydown", onKey, { capture: true, signal });
  root.addEventListener("click", (event) => {
    if (event.detail && !event.target.matches("input, select, option")) root.focus({ preventScroll: true });
  });
}

/** Shift+Enter leaves the focus on the next cell, where a letter that is meant for the board adds a cell. */
export function catchStrayKeys(root, actionFor, signal) {
  let invited = true;
  const ownCell = () => root.closest(".jp-Cell");
  const onKey = (event) => {
    const near = invited && [ownCell(), ownCell()?.nextElementSibling].includes(event.target);
    const pointed = event.target.matches(".jp-Cell") && root.matches(":hover");
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
    const action = (near || pointed) && plain && actionFor(event.key);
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
  made.hidden = !document.fullscreenEnabled;
  return made;
}
