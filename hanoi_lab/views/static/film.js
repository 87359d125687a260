// An inline film that can be paused, stepped and scrubbed. It needs no Python, so it outlives an export.

import { html } from "./dom.js";
import { PicturePlayer } from "./picture-player.js";
import { Reel } from "./reel.js";
import { withSliders } from "./sliders.js";

class FilmPlayer extends PicturePlayer {
  speeds = [0.5, 1, 2, 4, 16];

  load(library, run, step) {
    Object.assign(this, { speed: library.speed, loops: true });
    const reel = new Reel(this.options.picture, library.cuts);
    const show = ({ index }, duration) => reel.turnTo(Number(index), duration);
    this.panels = [{ show }];
    super.load(library, run, step);
    this.panelsBox.append(reel.canvas);
  }
}

/** Where no script may run, the GIF inside it plays by itself. */
class Film extends HTMLElement {
  async connectedCallback() {
    this.picture ??= this.querySelector("img");
    const { signal } = (this.ending = new AbortController());
    await this.picture.decode();
    if (signal.aborted) return;
    const { words, library } = JSON.parse(this.dataset.film);
    const settings = { words, options: { picture: this.picture, step: this.player?.moment.index ?? 0 } };
    const plays = this.player
      ? this.playing
      : !this.closest(".hanoi-slide") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const frame = html("div", { class: "hanoi-frame hanoi-film" });
    this.replaceChildren(frame);
    this.player = withSliders(frame, { settings, library }, (...rest) => new FilmPlayer(...rest), signal);
    frame.addEventListener("input", ({ target }) => target.type === "range" && this.player.pause());
    if (plays) this.player.toggle();
  }

  disconnectedCallback() {
    this.playing = Boolean(this.player?.timer);
    this.ending.abort();
  }
}

if (!customElements.get("hanoi-film")) customElements.define("hanoi-film", Film);
