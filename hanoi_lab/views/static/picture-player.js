// The controls for pictures that matplotlib draws. The caption is in the picture.

import { say } from "./dom.js";
import { Player } from "./player.js";
import { stepBox } from "./toolbar.js";

export class PicturePlayer extends Player {
  speeds = [0.5, 1, 2, 4]; // Python draws each step

  load(_, run, step = this.moment?.index ?? 0n) {
    const last = BigInt(run.length);
    const at = (index) => ({ index, caption: say(this.words.stepOf, { step: index, length: last }) });
    Object.assign(this, { run, timeline: { last, at } });
    this.root.classList.add("hanoi-of-pictures");
    this.assemble([], stepBox(this, last));
    this.show(step);
  }

  notchOf({ index }) {
    return Number((index * BigInt(this.run.notches)) / (this.timeline.last || 1n));
  }

  slide(notch) {
    if (notch === this.notch) return;
    this.notch = notch;
    this.show((BigInt(notch) * this.timeline.last) / BigInt(this.run.notches || 1), false);
  }
}
