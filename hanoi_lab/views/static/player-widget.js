// The player in a notebook. Its notch is linked to the step slider in the browser, with no trip to Python.

import { keepControlsInView } from "./keys.js";
import { playerFor } from "./story-player.js";

const RESTING_MILLISECONDS = 200;

function render({ model, el }) {
  const ending = new AbortController();
  const { signal } = ending;
  let dragging = false;
  window.addEventListener("pointerdown", () => (dragging = true), { capture: true, signal });
  for (const name of ["pointerup", "pointercancel"])
    window.addEventListener(name, () => (dragging = false), { signal });

  const tellSlider = (notch) => {
    model.set("notch", notch);
    model.save_changes();
  };
  const [settings, notch, place] = ["settings", "notch", "place"].map((name) => model.get(name));
  const player = playerFor(model.get("library"), settings, tellSlider, signal);
  const load = (step) => player.load(model.get("library"), model.get("library").runs[0], step);
  el.append(player.root);
  keepControlsInView(player.root);
  if (place.index) Object.assign(player, { depth: place.depth ?? Infinity, byCall: place.byCall });
  load(BigInt(settings.options.step));
  if (place.index) player.show(BigInt(place.index));
  if (notch !== settings.options.notch) tellSlider(notch);
  player.slide(model.get("notch"), true);
  let resting = null;
  const tellPlace = () => {
    model.set("place", player.place);
    model.save_changes();
  };
  player.onShow = () => {
    clearTimeout(resting);
    resting = setTimeout(() => signal.aborted || tellPlace(), RESTING_MILLISECONDS);
  };
  model.on("change:library", () => load());
  model.on("change:notch", () => player.slide(model.get("notch"), dragging));
  return () => ending.abort();
}

export default { render };
