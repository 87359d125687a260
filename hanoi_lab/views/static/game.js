// Hand play: drag a disk, or choose two pegs by click, touch or key.

import { Board } from "./board.js";
import { button, html, say } from "./dom.js";
import { catchStrayKeys, fullScreenButton, listenForKeys } from "./keys.js";

const [DRAG_PIXELS, FLIGHT_MILLISECONDS] = [6, 350];

export class Game {
  constructor(setup, { onMoves, onHint }, signal) {
    Object.assign(this, setup, { onMoves, onHint, moves: [], held: null, cursor: null });
    const { words } = this;
    this.names = Object.keys(this.look.peg_x);
    this.board = new Board(this.look, words.board);
    this.caption = html("div", { class: "hanoi-caption", role: "status", "aria-live": "polite" });
    this.count = html("span", { class: "hanoi-count" });
    this.undo = button(words.undo, () => this.change(this.moves.slice(0, -1), words.undone));
    this.root = html("div", {
      class: "hanoi hanoi-game",
      tabindex: 0,
      role: "application",
      "aria-label": words.game,
    });
    const restart = button(words.restart, () => this.change([], null));
    const tools = [
      this.undo,
      restart,
      onHint && button(words.hint, onHint),
      fullScreenButton(this.root, words),
      this.count,
    ];
    const permitted = this.permitted ? html("div", { class: "hanoi-permitted" }, this.permitted) : null;
    const stage = html("div", { class: "hanoi-panel hanoi-stage" }, this.board.element, permitted);
    const help = html("div", { class: "hanoi-state" }, words.howToPlay);
    this.root.append(
      html("div", { class: "hanoi-toolbar" }, ...tools),
      this.caption,
      html("div", { class: "hanoi-panels" }, stage),
      help,
    );
    this.followPointer();
    const sizes = new ResizeObserver(() => this.fit());
    sizes.observe(stage);
    signal.addEventListener("abort", () => sizes.disconnect());
    listenForKeys(this.root, (key) => this.actionFor(key), signal);
    const isPeg = (key) => this.names.includes(key.toUpperCase());
    catchStrayKeys(this.root, (key) => isPeg(key) && this.actionFor(key), signal);
  }

  get pegs() {
    const pegs = [...this.start];
    for (const [source, target] of this.moves) pegs[pegs.indexOf(source)] = target;
    return pegs;
  }

  fit() {
    const { board, pegs, held } = this;
    board.fit();
    board.show(pegs);
    this.look = board.look;
    if (held) board.put(pegs.indexOf(held) + 1, [this.look.peg_x[held], this.look.lift]);
    this.point(this.cursor);
  }

  actionFor(key) {
    const peg = this.names.find((name, index) => name === key.toUpperCase() || key === `${index + 1}`);
    const turn = (by) => () =>
      this.point(this.names.at((this.names.indexOf(this.cursor) + by) % this.names.length));
    const choose = () => this.choose(this.cursor ?? this.names[0]);
    const others = {
      ArrowRight: turn(1),
      ArrowLeft: turn(-1),
      ArrowUp: choose,
      ArrowDown: choose,
      " ": choose,
      Enter: choose,
    };
    const more = {
      u: () => this.undo.click(),
      Backspace: () => this.undo.click(),
      h: this.onHint,
      Escape: this.held && (() => this.choose(this.held)),
    };
    return peg ? () => this.choose(peg) : (others[key] ?? more[key]);
  }

  point(peg) {
    this.cursor = peg;
    for (const shape of this.root.querySelectorAll(".hanoi-peg"))
      shape.classList.toggle("hanoi-pointed", shape.dataset.peg === peg);
  }

  followPointer() {
    const { element } = this.board;
    let press = null;
    element.addEventListener("pointerdown", (event) => {
      if (event.button || press) return;
      element.setPointerCapture(event.pointerId);
      const lifting = this.held === null;
      this.choose(this.board.locate(event).peg);
      press = lifting && this.held ? { event, at: null } : null;
    });
    element.addEventListener("pointermove", (event) => {
      const far =
        press &&
        Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > DRAG_PIXELS;
      if (!this.held || !(far || press?.at)) return;
      const { x, y, peg } = this.board.locate(event);
      press.at = [x, Math.min(this.look.floor, Math.max(this.look.top, y) + this.look.disk_height / 2)];
      this.board.put(this.pegs.indexOf(this.held) + 1, press.at);
      this.point(peg);
    });
    for (const name of ["pointerup", "pointercancel"]) {
      element.addEventListener(name, (event) => {
        if (press?.at && this.held)
          this.choose(name === "pointerup" ? this.board.locate(event).peg : this.held, press.at);
        press = null;
        this.point(null);
      });
    }
  }

  /** The first choice lifts a peg's top disk, and the second puts it down. */
  choose(peg, droppedAt = null) {
    const { words, pegs, held: source, look } = this;
    const disk = pegs.indexOf(source ?? peg) + 1;
    if (source === null) {
      this.show(say(disk ? words.lifted : words.nothingToLift, { disk, source: peg }), !disk);
      if (disk) this.board.put(disk, [look.peg_x[(this.held = peg)], look.lift]);
      return;
    }
    if (peg === source) return this.show(null);
    const move = { disk, source, target: peg, other: pegs.indexOf(peg) + 1, allowed: this.arrows };
    const rule = !this.allowed.includes(source + peg)
      ? "not-permitted"
      : move.other && move.other < disk
        ? "larger-on-smaller"
        : null;
    const from = droppedAt ?? [look.peg_x[source], look.lift];
    if (rule) {
      this.show(say(words.brokenRule[rule], move), true);
      this.board.refuse(move, 2 * FLIGHT_MILLISECONDS, droppedAt);
      return;
    }
    this.change([...this.moves, source + peg], say(words.moved, move));
    const landing = this.board.spot(this.pegs, disk);
    this.board.fly(
      this.board.disks[disk - 1],
      [from, ...(droppedAt ? [] : [[landing[0], look.lift]]), landing],
      FLIGHT_MILLISECONDS / (droppedAt ? 3 : 1),
    );
  }

  change(moves, news) {
    this.moves = moves;
    this.show(news);
    this.onMoves(moves);
  }

  /** Set the board to the moves made, with nothing in hand. */
  show(news, refused = false) {
    const { words, pegs } = this;
    const counts = { count: this.moves.length, shortest: BigInt(this.shortest) };
    const solved = pegs.join("") === this.goal;
    const praise = say(BigInt(counts.count) <= counts.shortest ? words.solvedShortest : words.solved, counts);
    const towers = new Set(pegs).size === 1 && new Set(this.goal).size === 1 && pegs[0] !== this.start[0];
    const ending = solved ? praise : towers && say(words.elsewhere, { peg: pegs[0], goal: this.goal[0] });
    this.held = null;
    this.board.show(pegs);
    this.board.element.dataset.step = counts.count;
    this.caption.textContent = ending && !refused ? ending : (news ?? this.task);
    this.caption.classList.toggle("hanoi-refused", refused);
    this.count.textContent = say(words.count, counts);
    this.undo.ariaDisabled = counts.count === 0;
  }
}
