// One timeline, and the panels that follow it. A subclass loads the timeline and ties it to the slider.

import { arrangement } from "./arrangement.js";
import { html, say, withCode } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { toolbar } from "./toolbar.js";

const [STEP_MILLISECONDS, FRAME_MILLISECONDS, END_MILLISECONDS] = [900, 8, 2000];

export class Player {
  speeds = [0.5, 1, 2, 4, 16, 64];
  panels = [];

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
    this.actionFor = (key) => keys[key];
    listenForKeys(this.root, this.actionFor, signal);
    this.sizes = new ResizeObserver(
      () => this.fit() && this.panels.forEach((each) => each.show(this.moment, 0)),
    );
    signal.addEventListener("abort", () => {
      this.timer = null;
      this.sizes.disconnect();
    });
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
    const context = { ...this, goTo: (index) => this.jump(index), player: this };
    const names = Object.keys(makers).filter((name) => wanted.includes(name));
    this.panels = names.map((name) => makers[name](context));
    const { rows, areas } = arrangement(names, this.codes);
    this.panelsBox.style.setProperty("--grid-rows", rows);
    this.panelsBox.replaceChildren(...this.panels.map(({ element }) => element));
    this.sizes.disconnect();
    this.panels.forEach(({ element }, index) => {
      element.style.setProperty("--area", areas[names[index]]);
      this.sizes.observe(element);
    });
    this.tell(this.run.note);
    this.fitted = null;
    this.fit();
  }

  /** Let each panel measure its room, and say whether that had changed. */
  fit() {
    const sizes = `${this.panels.map(({ element }) => [element.offsetWidth, element.offsetHeight])}`;
    if (sizes === this.fitted) return false;
    this.fitted = sizes;
    for (const each of this.panels) each.fit?.();
    return true;
  }

  show(index, tellSlider = true) {
    const { last } = this.timeline;
    const moment = this.timeline.at(index < 0n ? 0n : index > last ? last : index);
    const neighbour = this.moment && (moment.index - this.moment.index) ** 2n === 1n;
    this.moment = moment;
    const duration = neighbour && this.speed < 16 ? (0.65 * STEP_MILLISECONDS) / this.speed : 0;
    const focused = this.root.contains(document.activeElement);
    this.caption.textContent = moment.caption;
    this.caption.classList.toggle("hanoi-refused", Boolean(moment.failing));
    this.tell(this.run.note);
    for (const each of [...this.panels, this.toolbar]) each.show(moment, duration);
    if (focused && !this.root.contains(document.activeElement)) this.root.focus({ preventScroll: true });
    if (tellSlider) this.onNotch((this.notch = this.notchOf(moment)));
    this.onShow?.();
  }

  /** Enough to come back to this moment. */
  get place() {
    const { index, caption, step = index } = this.moment;
    const depth = Number.isFinite(this.depth) ? this.depth : null;
    return {
      index: `${index}`,
      step: `${step}`,
      caption,
      depth,
      byCall: Boolean(this.byCall),
      language: this.language,
    };
  }

  /** Load one of a library's runs, at a `place`. A place that Python has worked out has only a step. */
  open(library, which, place) {
    if ("depth" in place) Object.assign(this, { depth: place.depth ?? Infinity, byCall: place.byCall });
    this.language = place.language ?? this.options.language ?? "python";
    const [step, index] = [place.step ?? this.options.step, place.index ?? -1].map(BigInt);
    this.load(library, library.runs[which], step);
    if (index >= 0n && index <= this.timeline.last && (this.timeline.at(index).step ?? index) === step)
      this.show(index);
  }

  /** The number of the last step. */
  get steps() {
    return this.timeline.last;
  }

  indexOfNumber(number) {
    return number;
  }

  /** Go to a step typed as 1,000,000 or as 2**63 - 1, and say whether there is one. */
  type(text) {
    const parts = /^(\d+)(?:(?:\*\*|\^)(\d{1,3}))?([+-]\d+)?$/.exec(
      text.normalize("NFKC").replace(/[\s,_]/g, ""),
    );
    const number = parts && BigInt(parts[1]) ** BigInt(parts[2] ?? 1) + BigInt(parts[3] ?? 0);
    const exists = parts && number >= 0n && number <= this.steps;
    if (exists) this.jump(this.indexOfNumber(number));
    else this.tell(say(this.words.noSuchStep, { length: this.steps }));
    return exists;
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
      const { last } = this.timeline;
      const next = this.loops && this.moment.index === last ? 0n : this.moment.index + 1n;
      const wait =
        next && next < last ? STEP_MILLISECONDS / this.speed - FRAME_MILLISECONDS : END_MILLISECONDS;
      this.timer = this.loops || next < last ? after(wait) : null;
      this.show(next);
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
