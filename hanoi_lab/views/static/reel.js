// A GIF on a canvas, at any step. A browser cannot pause a GIF, but it can decode one that has a single
// frame, so each frame is cut out and given the header. A frame holds only what has changed since the last.

import { html } from "./dom.js";

const KEPT_EVERY = 128; // frames; going back starts again from a kept picture

export class Reel {
  /** `cuts` has, for each step, the offsets at which its frames begin. */
  constructor(picture, cuts) {
    const size = { width: picture.naturalWidth, height: picture.naturalHeight };
    this.canvas = html("canvas", { ...size, role: "img", "aria-label": picture.alt });
    this.draft = html("canvas", size);
    this.bytes = Uint8Array.from(atob(picture.src.split(",")[1]), (letter) => letter.charCodeAt(0));
    this.offsets = cuts.flat();
    let frames = -1;
    this.lastFrames = cuts.map(({ length }) => (frames += length));
    Object.assign(this, { kept: [], drawn: -1, turning: false });
  }

  frame(number) {
    const { bytes, offsets } = this;
    const parts = [
      bytes.subarray(0, offsets[0]),
      bytes.subarray(offsets[number], offsets[number + 1] ?? -1),
      ";",
    ];
    return createImageBitmap(new Blob(parts, { type: "image/gif" }));
  }

  /** With a duration, the next step is played. Any other is shown as it ends. */
  async turnTo(step, duration) {
    const [before, wanted] = [this.lastFrames[step - 1], this.lastFrames[step]];
    const flies =
      duration && this.drawn === before && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    Object.assign(this, { step, wanted, pace: flies ? duration / (wanted - before) : 0 });
    if (this.turning) return;
    this.turning = true;
    while (this.drawn !== this.wanted) {
      const pause = this.pace && new Promise((done) => setTimeout(done, this.pace));
      await this.advance();
      if (this.pace || this.drawn === this.wanted) this.canvas.getContext("2d").drawImage(this.draft, 0, 0);
      await pause;
    }
    this.canvas.dataset.step = this.step;
    this.turning = false;
  }

  async advance() {
    const [{ wanted, kept }, pen] = [this, this.draft.getContext("2d")];
    const nearest = Math.min(Math.floor(wanted / KEPT_EVERY), kept.length - 1);
    if (wanted < this.drawn || nearest * KEPT_EVERY > this.drawn) {
      pen.drawImage(kept[nearest], 0, 0);
      this.drawn = nearest * KEPT_EVERY;
    }
    const count = Math.min(wanted - this.drawn, this.pace ? 1 : 16);
    const frames = Array.from({ length: count }, (_, index) => this.frame(this.drawn + 1 + index));
    for (const frame of await Promise.all(frames)) {
      pen.drawImage(frame, 0, 0);
      frame.close();
      if (++this.drawn === kept.length * KEPT_EVERY) kept.push(await createImageBitmap(this.draft));
    }
  }
}
