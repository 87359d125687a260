// The player for a Run: a board, and a slider that counts moves.

import { boardPanel } from "./board-panel.js";
import { codePanel } from "./code-panel.js";
import { counterPanel } from "./counter-panel.js";
import { movesPanel } from "./moves-panel.js";
import { Player } from "./player.js";
import { stackPanel } from "./stack-panel.js";
import { linked } from "./timeline.js";
import { ToldTimeline } from "./captions.js";
import { foldingMenus, stepBox } from "./toolbar.js";
import { treePanel } from "./tree-panel.js";

const PANELS = {
  board: boardPanel,
  code: codePanel,
  tree: treePanel,
  stack: stackPanel,
  moves: movesPanel,
  counter: counterPanel,
};
const OF_CALLS = ["code", "tree", "stack"];

export class RunPlayer extends Player {
  depth = this.options.depth ?? Infinity;
  byCall = this.options.by === "call";

  /** Show another Run, at the same step if it has one. */
  load({ plans, codes }, run, step = this.moment?.step ?? 0n) {
    const atError = this.options.atMistake && run.endsInError && !this.moment && step >= run.notches;
    Object.assign(this, { run, codes, plan: linked(plans)[run.root] });
    if (!run.hasCalls) Object.assign(this, { depth: Infinity, byCall: false });
    if (this.depth > Math.max(run.start.length - 1, this.options.depth ?? 0)) this.depth = Infinity;
    this.caption.classList.toggle("hanoi-long", this.plan.length > 1e9);
    this.assemble(foldingMenus(this), stepBox(this, this.plan.length));
    this.refold({}, step);
    if (atError) this.show(this.timeline.last);
  }

  refold(choices, step = this.moment.step) {
    Object.assign(this, choices, { moment: null, notch: null });
    this.timeline = new ToldTimeline(this.plan, this.run.start, this.depth, this.byCall, this.words);
    this.root.classList.toggle("hanoi-piles", this.steps < this.plan.length);
    const wanted = this.options.panels.filter((name) => this.run.hasCalls || !OF_CALLS.includes(name));
    this.showPanels(PANELS, wanted);
    this.show(this.timeline.indexOfStep(step < this.plan.length ? step : this.plan.length));
  }

  /** A slider cannot hold 2**64 values, so a long Run is spread over fewer notches. */
  notchOf({ step }) {
    return this.plan.length ? Number((step * BigInt(this.run.notches)) / this.plan.length) : 0;
  }

  /** The slider has moved. One notch by key is one moment, which may be a whole pile or one of many steps. */
  slide(notch, dragged) {
    const change = notch - this.notch;
    if (!change) return;
    const { length } = this.plan;
    const coarse = length > this.run.notches;
    this.notch = notch;
    if (!dragged && Math.abs(change) === 1 && !this.byCall && !coarse)
      this.show(this.moment.index + BigInt(change));
    else {
      const step = coarse ? (BigInt(notch) * length) / BigInt(this.run.notches) : BigInt(notch);
      this.show(this.timeline.indexOfStep(step < length ? step : length), false);
    }
  }

  get steps() {
    return this.timeline.steps;
  }

  indexOfNumber(number) {
    return this.timeline.indexOfNumber(number);
  }
}
