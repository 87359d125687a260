// The board in SVG. Every length and colour comes from look.py, as matplotlib's do.

import { svg } from "./dom.js";
import { roomIn } from "./room.js";

const [NARROWEST_PITCH, FOOT_LINES, ROLE_LETTER] = [165, 2.5, 0.58];
const shift = ([x, y]) => `translate(${x}px, ${y}px)`;

/** In a narrow room the pegs close up, and in a small one the words keep their size. */
function fittedLook(look, { width, height, least }) {
  const ground = look.floor + look.base_height;
  const [above, below] = [ground - look.top, look.height - ground];
  const narrowest = Math.min(look.width, NARROWEST_PITCH * Object.keys(look.peg_x).length);
  const scale = Math.max(
    0.1,
    Math.min(height / (above + below), (height - FOOT_LINES * least) / above, width / narrowest),
  );
  const squeeze = Math.min(1, width / scale / look.width);
  const smallest = least / scale;
  const foot = Math.max(1, (FOOT_LINES * smallest) / below);
  const number = Math.max(look.number_size, smallest);
  const disk_widths = look.disk_widths.map((each) => each * squeeze);
  const legible = look.number_size && number <= 1.15 * look.disk_height && number <= 1.3 * disk_widths[0];
  return {
    ...look,
    disk_widths,
    width: look.width * squeeze,
    peg_x: Object.fromEntries(Object.entries(look.peg_x).map(([peg, x]) => [peg, x * squeeze])),
    height: ground + foot * below,
    letter_y: ground + foot * (look.letter_y - ground),
    role_y: ground + foot * (look.role_y - ground),
    letter_size: Math.max(look.letter_size, smallest),
    role_size: Math.max(look.role_size, smallest),
    number_size: legible ? number : 0,
  };
}

export class Board {
  constructor(look, label) {
    this.element = svg("svg", { class: "hanoi-board", role: "img", "aria-label": label, "data-step": 0 });
    this.natural = look;
    this.draw(look);
  }

  /** Draw it again for the room that it has. The disks then wait for `show`. */
  fit() {
    this.draw(fittedLook(this.natural, roomIn(this.element)));
  }

  draw(look) {
    this.look = look;
    this.pitch = look.peg_x.B - look.peg_x.A;
    this.disks = look.disk_widths.map((width, index) => this.disk(index + 1, width));
    this.outline = svg("path", { class: "hanoi-outline" });
    this.cross = svg("path", { class: "hanoi-cross" });
    this.roles = {};
    const pegs = Object.entries(look.peg_x).map(([peg, x]) => this.peg(peg, x));
    const base = svg("rect", {
      class: "hanoi-wood",
      x: 0.02 * look.width,
      y: look.floor,
      width: 0.96 * look.width,
      height: look.base_height,
      rx: 6,
    });
    this.element.setAttribute("viewBox", `0 ${look.top} ${look.width} ${look.height - look.top}`);
    this.element.replaceChildren(...pegs, base, ...this.disks, this.outline, this.cross);
    this.pegs = [];
  }

  peg(peg, x) {
    const { look, pitch } = this;
    const width = Math.min(look.peg_width, 0.6 * (look.disk_widths[0] ?? Infinity));
    this.roles[peg] = svg("text", {
      class: "hanoi-role",
      x,
      y: look.role_y,
      "font-size": look.role_size,
      lengthAdjust: "spacingAndGlyphs",
    });
    return svg(
      "g",
      { class: "hanoi-peg", "data-peg": peg },
      svg("rect", {
        class: "hanoi-zone",
        x: x - pitch / 2 + 3,
        y: look.top + 3,
        width: pitch - 6,
        height: look.height - look.top - 6,
        rx: 14,
      }),
      svg("rect", {
        class: "hanoi-wood",
        x: x - width / 2,
        y: look.peg_top,
        width,
        height: look.floor - look.peg_top + 6,
        rx: 5,
      }),
      svg(
        "text",
        { class: "hanoi-letter", x, y: look.letter_y, "font-size": Math.min(look.letter_size, 0.8 * pitch) },
        peg,
      ),
      this.roles[peg],
    );
  }

  /** Drawn about the middle of its underside. */
  disk(disk, width) {
    const { disk_height: slot, number_size: size } = this.look;
    const [fill, ink] = this.look.disk_colours[disk - 1];
    const height = slot - Math.min(2, slot / 8);
    const shape = {
      x: -width / 2,
      y: -(slot + height) / 2,
      width,
      height,
      rx: 0.35 * height,
      fill,
      "stroke-width": size ? 1.5 : 0,
    };
    const number = size ? svg("text", { y: -slot / 2, "font-size": size, fill: ink }, `${disk}`) : null;
    return svg("g", { class: "hanoi-disk", "data-disk": disk }, svg("rect", shape), number);
  }

  /** Where a disk rests when the disks are on these pegs. */
  spot(pegs, disk) {
    const level = pegs.slice(disk).filter((peg) => peg === pegs[disk - 1]).length;
    return [this.look.peg_x[pegs[disk - 1]], this.look.floor - level * this.look.disk_height];
  }

  put(disk, point) {
    this.disks[disk - 1].style.transform = shift(point);
  }

  /** With a duration, the disks that have changed pegs lift, cross and drop. */
  show(pegs, { roles = {}, outline = [], duration = 0 } = {}) {
    const before = this.pegs;
    this.pegs = pegs;
    for (const running of this.element.getAnimations({ subtree: true })) running.cancel();
    this.disks.forEach((shape, index) => {
      shape.dataset.peg = pegs[index];
      this.put(index + 1, this.spot(pegs, index + 1));
    });
    for (const [peg, label] of Object.entries(this.roles)) this.label(label, roles[peg] ?? "");
    this.cross.removeAttribute("d");
    this.outline.setAttribute("d", this.ring(outline));
    if (outline.length) this.outline.style.transform = shift(this.spot(pegs, outline.at(-1)));
    const moved = before.map((_, index) => index + 1).filter((disk) => before[disk - 1] !== pegs[disk - 1]);
    if (!duration || !moved.length) return;
    const bottom = moved.at(-1);
    for (const disk of moved) {
      const lift = this.look.lift - (this.spot(pegs, bottom)[1] - this.spot(pegs, disk)[1]);
      const route = this.route(this.spot(before, disk), this.spot(pegs, disk), lift);
      this.fly(this.disks[disk - 1], route, duration);
      if (disk === outline.at(-1)) this.fly(this.outline, route, duration);
    }
  }

  /** Words that are too long for their peg are made narrower, and stay as tall. */
  label(text, words) {
    text.textContent = words;
    const room = 0.95 * this.pitch;
    if (words.length * ROLE_LETTER * this.look.role_size > room) text.setAttribute("textLength", room);
    else text.removeAttribute("textLength");
  }

  /** The disk sets off, finds that it may not land, and comes back. */
  refuse({ disk, source, target }, duration, from = null) {
    const [x, y] = [this.look.peg_x[target] ?? this.look.width / 2, (this.look.top + this.look.peg_top) / 2];
    this.cross.setAttribute("d", `M${x - 14} ${y - 14} l28 28 m0 -28 l-28 28`);
    if (!disk || this.pegs.indexOf(source) !== disk - 1) return;
    const home = this.spot(this.pegs, disk);
    const there = this.route(home, [x, this.look.lift], this.look.lift).slice(0, 3);
    const back = there.toReversed();
    this.fly(this.disks[disk - 1], from ? [from, ...back.slice(1)] : [...there, ...back.slice(1)], duration);
  }

  route(from, to, lift) {
    return [from, [from[0], lift], [to[0], lift], to];
  }

  fly(shape, points, duration) {
    if (!duration || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    shape.animate(
      points.map((point) => ({ transform: shift(point) })),
      { duration, easing: "ease-out" },
    );
  }

  /** A stepped line round a pile. */
  ring(disks) {
    const { disk_height: height, disk_widths: widths } = this.look;
    const side = disks.toReversed().flatMap((disk, level) => {
      const half = widths[disk - 1] / 2 + Math.min(8, this.pitch / 40);
      return [
        [half, level ? -level * height - 6 : 0],
        [half, -(level + 1) * height - 6],
      ];
    });
    const points = [...side, ...side.toReversed().map(([x, y]) => [-x, y])];
    return points.length ? `M${points.join(" L")} Z` : "";
  }

  /** The point of the board under a pointer, and the nearest peg. */
  locate({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM().inverse());
    const distance = (peg) => Math.abs(this.look.peg_x[peg] - x);
    return {
      x,
      y,
      peg: Object.keys(this.look.peg_x).reduce((best, peg) => (distance(peg) < distance(best) ? peg : best)),
    };
  }
}
