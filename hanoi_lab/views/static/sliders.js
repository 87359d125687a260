// The browser's own sliders, for a player that is outside a notebook.

import { html } from "./dom.js";

function slider(name, label, oninput) {
  const input = html("input", {
    type: "range",
    class: `hanoi-${name}`,
    "aria-label": label,
    min: 0,
    oninput,
  });
  const readout = html("span", { "aria-hidden": true });
  return { input, readout, element: html("label", { class: "hanoi-slider" }, label, input, readout) };
}

/** Put sliders and a player into `frame`. `makePlayer` takes the settings, a listener and a signal. */
export function withSliders(frame, { settings, library, first = 0, place = {} }, makePlayer, signal) {
  let dragging = false;
  addEventListener("pointerdown", () => (dragging = true), { signal });
  addEventListener("pointerup", () => (dragging = false), { signal });
  const steps = slider("step", settings.words.stepSlider, () =>
    player.slide(steps.input.valueAsNumber, dragging),
  );
  const disks = slider("disks", settings.words.disksSlider, () =>
    player.load(library, turnTo(disks.input.valueAsNumber)),
  );
  const turnTo = (which) => {
    const run = library.runs[which];
    steps.input.max = run.notches;
    Object.assign(disks.input, { max: library.runs.length - 1, value: which });
    disks.readout.textContent = disks.input.ariaValueText = run.start?.length;
    return run;
  };
  const player = makePlayer(settings, (notch) => (steps.input.value = notch), signal);
  const several = library.runs.length > 1;
  frame.append(
    html("div", { class: "hanoi-sliders" }, several ? disks.element : null, steps.element),
    player.root,
  );
  turnTo(first);
  player.open(library, first, place);
  return player;
}
