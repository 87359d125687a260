// One timeline, and the panels that follow it.

import { boardPanel } from "./board-panel.js";
import { captionOf } from "./captions.js";
import { codePanel } from "./code-panel.js";
import { counterPanel } from "./counter-panel.js";
import { html, say, withCode } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { movesPanel } from "./moves-panel.js";
import { stackPanel } from "./stack-panel.js";
import { Timeline, linked } from "./timeline.js";
import { toolbar } from "./toolbar.js";
import { treePanel } from "./tree-panel.js";

const PANELS = {
  board: boardPanel,
  code: codePanel,
  tree: treePanel,
  stack: stackPanel,
  moves: movesPanel,
  counter: counterPanel,
};
const [STEP_MILLISECONDS, FRAME_MILLISECONDS] = [900, 8];

export class Player {
  /** `onNotch` is told where the step slider should stand. */
  constructor({ words, options }, onNotch, signal) {
    Object.assign(this, { words, options, onNotch, speed: 1, timer: null, moment: null, notch: null });
    this.depth = options.depth ?? Infinity;
    this.byCall = options.by === "call";
    this.caption = html("div", { class: "hanoi-caption", role: "status", "aria-live": "polite" });
    this.note = html("div", { class: "hanoi-note", role: "status" });
    this.root = html("div", { class: "hanoi", tabindex: 0, role: "group", "aria-label": words.player });
    const [back, forward] = [() => this.stepBy(-1n), () => this.stepBy(1n)];
    const keys = {
      ...{
        ArrowLeft: back,
        ArrowUp: back,
        PageUp: back,
        ArrowRight: forward,
        ArrowDown: forward,
        PageDown: forward,
      },
      " ": forward,
      p: () => this.toggle(),
      Home: () => this.jump(0n),
      End: () => this.jump(this.timeline.last),
    };
    listenForKeys(this.root, (key) => keys[key], signal);
    signal.addEventListener("abort", () => (this.timer = null));
  }

  /** Show another Run, at the same step if it has one. */
  load({ plans, codes }, run, step = this.moment?.step ?? 0n) {
    Object.assign(this, { run, codes, plan: linked(plans)[run.root] });
    if (!run.hasCalls) Object.assign(this, { depth: Infinity, byCall: false });
    if (this.depth > Math.max(run.start.length - 1, this.options.depth ?? 0)) this.depth = Infinity;
    this.timeline = new Timeline(this.plan, run.start, this.depth, this.byCall);
    this.toolbar = toolbar(this);
    this.caption.classList.toggle("hanoi-long", this.plan.length > 1e9);
    this.panelsBox = html("div", { class: "hanoi-panels" });
    const focused = this.root.contains(document.activeElement);
    this.root.replaceChildren(this.toolbar.element, this.caption, this.panelsBox, this.note);
    if (focused) this.root.focus({ preventScroll: true });
    this.refold({}, step);
  }

  refold(choices, step = this.moment.step) {
    Object.assign(this, choices, { moment: null, notch: null });
    this.timeline = new Timeline(this.plan, this.run.start, this.depth, this.byCall);
    const context = { ...this, goTo: (index) => this.jump(index) };
    const wanted = (name) =>
      this.options.panels.includes(name) && (this.run.hasCalls || !["code", "tree", "stack"].includes(name));
    this.panels = Object.keys(PANELS)
      .filter(wanted)
      .map((name) => PANELS[name](context));
    this.panelsBox.replaceChildren(...this.panels.map(({ element }) => element));
    this.show(this.timeline.indexOfStep(step < this.plan.length ? step : this.plan.length));
  }

  show(index, tellSlider = true) {
    const { last } = this.timeline;
    const moment = this.timeline.at(index < 0n ? 0n : index > last ? last : index);
    const neighbour = this.moment && (moment.index - this.moment.index) ** 2n === 1n;
    this.moment = moment;
    const duration = neighbour && this.speed < 16 ? (0.65 * STEP_MILLISECONDS) / this.speed : 0;
    for (const each of [...this.panels, this.toolbar]) each.show(moment, duration);
    this.caption.textContent = captionOf(moment, this.timeline, this.words);
    this.caption.classList.toggle("hanoi-refused", Boolean(moment.leaf?.refused));
    this.tell(this.run.note);
    if (tellSlider) this.onNotch((this.notch = this.notchOf(moment)));
  }

  tell(text) {
    if (this.told !== text) this.note.replaceChildren(...withCode((this.told = text)));
  }

  jump(index) {
    this.pause();
    this.show(index);
  }

  stepBy(change) {
    this.jump(this.moment.index + change);
  }

  /** A slider cannot hold 2**64 values, so a long Run is spread over fewer notches. */
  notchOf({ index, step }) {
    if (!this.run.look) return Number(index);
    return this.plan.length ? Number((step * BigInt(this.run.notches)) / this.plan.length) : 0;
  }

  /** The slider has moved. One notch by key is one moment, which may be a whole pile or one of many steps. */
  slide(notch, dragged) {
    const change = notch - this.notch;
    if (!change) return;
    const { length } = this.plan;
    const coarse = length > this.run.notches;
    this.notch = notch;
    if (!this.run.look) this.show(BigInt(notch), false);
    else if (!dragged && Math.abs(change) === 1 && !this.byCall && !coarse)
      this.show(this.moment.index + BigInt(change));
    else {
      const step = coarse ? (BigInt(notch) * length) / BigInt(this.run.notches) : BigInt(notch);
      this.show(this.timeline.indexOfStep(step < length ? step : length), false);
    }
  }

  /** A step typed as 1,000,000 or as 2**63 - 1. */
  type(text) {
    const parts = /^(\d+)(?:(?:\*\*|\^)(\d{1,3}))?([+-]\d+)?$/.exec(
      text.normalize("NFKC").replace(/[\s,_]/g, ""),
    );
    const step = parts && BigInt(parts[1]) ** BigInt(parts[2] ?? 1) + BigInt(parts[3] ?? 0);
    if (parts && step >= 0n && step <= this.plan.length) this.jump(this.timeline.indexOfStep(step));
    else this.tell(say(this.words.noSuchStep, { length: this.plan.length }));
  }

  toggle() {
    if (this.timer !== null) return this.pause();
    if (this.moment.index === this.timeline.last) this.show(0n);
    // Each step waits for a frame of its own, so a slow machine plays slower and never skips a move.
    const after = (milliseconds) => {
      const timer = setTimeout(
        () => requestAnimationFrame(() => this.timer === timer && tick()),
        milliseconds,
      );
      return timer;
    };
    const tick = () => {
      const more = this.moment.index + 1n < this.timeline.last;
      this.timer = more ? after(STEP_MILLISECONDS / this.speed - FRAME_MILLISECONDS) : null;
      this.show(this.moment.index + 1n);
    };
    this.timer = after(150);
    this.toolbar.show(this.moment);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.toolbar.show(this.moment);
  }
}
