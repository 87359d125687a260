// The player's buttons and menus.

import { button, html, say } from "./dom.js";
import { fullScreenButton } from "./keys.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const DEEPEST_CHOICE = 12;

function menu(name, label, choices, chosen, onChoice) {
  const options = choices.map(([value, text]) =>
    html("option", { value, selected: value === chosen && "" }, text),
  );
  const onchange = (event) => onChoice(choices[event.target.selectedIndex][0]);
  return html(
    "label",
    {},
    label,
    html("select", { class: `hanoi-${name}`, "aria-label": label, onchange }, ...options),
  );
}

export function toolbar(player) {
  const { words, run, options } = player;
  const play = button(words.play, () => player.toggle());
  play.className = "hanoi-play";
  const typed = html("input", {
    class: "hanoi-typed",
    inputmode: "numeric",
    "aria-label": words.goTo,
    autocomplete: "off",
  });
  typed.size = Math.max(3, `${player.timeline.root.length}`.length + 1);
  typed.addEventListener("change", () => player.type(typed.value));

  const levels = Math.min(
    Math.max(run.start.length - 1, options.depth ?? 0),
    Math.max(DEEPEST_CHOICE, options.depth ?? 0),
  );
  const depths = Array.from({ length: levels }, (_, index) => [index + 1, `${index + 1}`]);
  const stepping = [
    [false, words.byMove],
    [true, words.byCall],
  ];
  const menus =
    run.look && run.hasCalls && (options.roles || options.depth !== null)
      ? [
          menu("by", words.stepBy, stepping, player.byCall, (byCall) => player.refold({ byCall })),
          menu(
            "depth",
            words.depth,
            [...(options.depth === 0 ? [[0, "0"]] : []), ...depths, [Infinity, words.everyDisk]],
            player.depth,
            (depth) => player.refold({ depth }),
          ),
        ]
      : [];
  const speeds = SPEEDS.map((speed) => [speed, say(words.times, { speed })]);
  return {
    element: html(
      "div",
      { class: "hanoi-toolbar", role: "group", "aria-label": words.controls },
      button(words.previous, () => player.stepBy(-1n)),
      play,
      button(words.next, () => player.stepBy(1n)),
      menu("speed", words.speed, speeds, player.speed, (speed) => (player.speed = speed)),
      ...menus,
      run.look ? html("label", {}, words.goTo, typed) : null,
      fullScreenButton(player.root, words),
    ),
    show({ step }) {
      play.textContent = player.timer === null ? words.play : words.pause;
      if (document.activeElement !== typed || player.timer === null) typed.value = step;
    },
  };
}
