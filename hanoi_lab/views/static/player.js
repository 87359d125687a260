// One timeline, and the panels that follow it. A subclass loads the timeline and ties it to the slider.

import { html, withCode } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { toolbar } from "./toolbar.js";

const [STEP_MILLISECONDS, FRAME_MILLISECONDS] = [900, 8];

export class Player {
  /** `onNotch` is told where the step slider should stand. */
  constructor({ words, options }, onNotch, signal) {
    Object.assign(this, { words, options, onNotch, speed: 1, timer: null, moment: null, notch: null });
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

  /** `menus` and `typed`, the box for a step's number, go in the toolbar. */
  assemble(menus, typed) {
    this.toolbar = toolbar(this, menus, typed);
    this.panelsBox = html("div", { class: "hanoi-panels" });
    const focused = this.root.contains(document.activeElement);
    this.root.replaceChildren(this.toolbar.element, this.caption, this.panelsBox, this.note);
    if (focused) this.root.focus({ preventScroll: true });
  }

  showPanels(makers, wanted) {
    const context = { ...this, goTo: (index) => this.jump(index) };
    const names = Object.keys(makers).filter((name) => wanted.includes(name));
    this.panels = names.map((name) => makers[name](context));
    this.panelsBox.replaceChildren(...this.panels.map(({ element }) => element));
  }

  show(index, tellSlider = true) {
    const { last } = this.timeline;
    const moment = this.timeline.at(index < 0n ? 0n : index > last ? last : index);
    const neighbour = this.moment && (moment.index - this.moment.index) ** 2n === 1n;
    this.moment = moment;
    const duration = neighbour && this.speed < 16 ? (0.65 * STEP_MILLISECONDS) / this.speed : 0;
    for (const each of [...this.panels, this.toolbar]) each.show(moment, duration);
    this.caption.textContent = moment.caption;
    this.caption.classList.toggle("hanoi-refused", Boolean(moment.failing));
    this.tell(this.run.note);
    if (tellSlider) this.onNotch((this.notch = this.notchOf(moment)));
    this.onShow?.();
  }

  /** Enough to come back to this moment. */
  get place() {
    const { index, caption, step = index } = this.moment;
    const depth = Number.isFinite(this.depth) ? this.depth : null;
    return { index: `${index}`, step: `${step}`, caption, depth, byCall: Boolean(this.byCall) };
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
