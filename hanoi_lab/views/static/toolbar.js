// The player's buttons and menus.

import { button, html, menu, say } from "./dom.js";
import { fullScreenButton } from "./keys.js";

const DEEPEST_CHOICE = 12;

function labelled(name, label, ...rest) {
  return html("label", {}, label, menu(name, label, ...rest));
}

export function stepBox(player, largest) {
  const attributes = { class: "hanoi-typed", inputmode: "numeric", autocomplete: "off" };
  const typed = html("input", { ...attributes, "aria-label": player.words.goTo });
  typed.size = Math.max(3, `${largest}`.length + 1);
  typed.addEventListener("change", () => player.type(typed.value));
  // In a notebook, Enter never gets as far as a change.
  typed.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && player.type(typed.value)) player.root.focus({ preventScroll: true });
  });
  return typed;
}

export function foldingMenus(player) {
  const { words, run, options } = player;
  if (!run.hasCalls || !(options.roles || options.depth !== null)) return [];
  const levels = Math.max(Math.min(run.start.length - 1, DEEPEST_CHOICE), options.depth ?? 0);
  const depths = Array.from({ length: levels }, (_, index) => [index + 1, `${index + 1}`]);
  const stepping = [
    [false, words.byMove],
    [true, words.byCall],
  ];
  return [
    labelled("by", words.stepBy, stepping, player.byCall, (byCall) => player.refold({ byCall })),
    labelled(
      "depth",
      words.depth,
      [...(options.depth === 0 ? [[0, "0"]] : []), ...depths, [Infinity, words.everyDisk]],
      player.depth,
      (depth) => player.refold({ depth }),
    ),
  ];
}

export function toolbar(player, menus, typed) {
  const { words } = player;
  const play = button(words.play, () => player.toggle());
  play.className = "hanoi-play";
  const speeds = player.speeds.map((speed) => [speed, say(words.times, { speed })]);
  return {
    element: html(
      "div",
      { class: "hanoi-toolbar", role: "group", "aria-label": words.controls },
      button(words.previous, () => player.stepBy(-1n)),
      play,
      button(words.next, () => player.stepBy(1n)),
      labelled("speed", words.speed, speeds, player.speed, (speed) => (player.speed = speed)),
      ...menus,
      typed && html("label", {}, words.goTo, typed),
      fullScreenButton(player.root, words),
    ),
    show({ index, number = index }) {
      player.caption.ariaLive = player.timer === null ? "polite" : "off";
      play.textContent = player.timer === null ? words.play : words.pause;
      if (typed && (document.activeElement !== typed || player.timer === null)) typed.value = number;
    },
  };
}
