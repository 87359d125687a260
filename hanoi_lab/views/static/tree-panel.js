// The call tree, with the moves in a row beneath it.

import { moveInWords } from "./captions.js";
import { grouped, panel, pressable, say, svg } from "./dom.js";
import { breadth, callersAbove, fitTree, rowsIn } from "./folding.js";
import { isCall, lengthOf, levelInside } from "./timeline.js";

const [CALL_WIDTH, MOVE_WIDTH, CALL_HEIGHT, TREE_ROW, TREE_FOOT, TREE_NOTE] = [58, 42, 40, 49, 48, 20];
const LETTER_WIDTH = 10.5;

function linesOf({ n, source, target, label, arguments: values = [] }) {
  if (source && target && n !== undefined) return [`n=${n}`, `${source}→${target}`];
  const short = values.length && label.length > 12 ? values.map(([, value]) => value).join(",") : label;
  return [short.length > 12 ? `${short.slice(0, 11)}…` : short];
}

/** A call, opened by `depth` levels, or a move. Children are made on demand: there may be 2**64 below. */
class Branch {
  indivisible = true;

  constructor(part, start, places, above, depth) {
    Object.assign(this, { part, start, places, above, depth, end: start + lengthOf(part) });
    this.rowless = !isCall(part);
    this.lines = this.rowless ? [] : linesOf(part);
    const letters = Math.max(0, ...this.lines.map((line) => line.length));
    this.width = this.rowless ? MOVE_WIDTH : Math.max(CALL_WIDTH, 14 + LETTER_WIDTH * letters);
  }

  /** A call that moves nothing is left out. */
  get children() {
    if (this.made) return this.made;
    let { start } = this;
    const inside = this.depth - levelInside(this.part, 0);
    this.made = [];
    if (!this.rowless && this.depth > 0)
      this.part.parts.forEach((part, place) => {
        if (lengthOf(part)) this.made.push(new Branch(part, start, [...this.places, place], this, inside));
        start += lengthOf(part);
      });
    return this.made;
  }
}

/** The running call last, after its callers. Where it is not in the tree, its caller stands in for it. */
function runningIn(top, { stack, kind }) {
  const path = stack.length || kind === "pile" ? [top] : [];
  for (const { place } of stack) {
    const child = path.at(-1).children.find(({ places }) => places.at(-1) === place);
    if (!child || child.rowless) break;
    path.push(child);
  }
  return path;
}

export function treePanel({ run, timeline, words, goTo }) {
  const top = new Branch(timeline.root, 0n, [], null, timeline.depth);
  const picture = svg("svg", { role: "group", "aria-label": words.treePicture });
  const heightOf = (rows, whole) => (whole ? 2 : TREE_NOTE) + rows * TREE_ROW + TREE_FOOT;
  let fitted = null;

  const drawCall = ({ part, places, lines, width }, x, y, status) =>
    svg(
      "g",
      {
        class: "hanoi-call",
        transform: `translate(${x} ${y})`,
        "data-status": status,
        ...pressable(() => goTo(timeline.indexOfCall(places))),
      },
      svg("title", {}, part.label),
      svg("rect", { x: 2 - width / 2, width: width - 4, height: CALL_HEIGHT, rx: 8 }),
      ...lines.map((text, row) =>
        svg("text", { y: CALL_HEIGHT / 2 + 18 * row - 9 * (lines.length - 1) }, text),
      ),
    );

  /** A move, or all the moves of a call that is folded. */
  const drawSlot = ({ part, start, end, width, rowless }, x, y, drop, step) => {
    const length = end - start;
    const [fill, ink] = (rowless && run.look.disk_colours[part.disk - 1]) || ["none", null];
    const count = length < 1e4 ? grouped(length) : Number(length).toExponential(0).replace("+", "");
    const name = rowless ? moveInWords(part, words) : say(words.movesMade, { count: length });
    return svg(
      "g",
      {
        class: "hanoi-slot",
        transform: `translate(${x} ${y})`,
        "data-status": step <= start ? "future" : step <= end ? "current" : "done",
        ...pressable(() => goTo(timeline.indexOfStep(end))),
      },
      svg("title", {}, name),
      svg("path", { class: "hanoi-drop", d: `M0 ${-drop} V0` }),
      svg("rect", { x: 3 - width / 2, width: width - 6, height: 23, rx: 8, fill }),
      svg("text", { y: 12, style: ink && `--on-disk: ${ink}` }, rowless ? `${part.disk || "✕"}` : count),
      svg("text", { y: 36 }, rowless ? `${part.source}→${part.target}` : words.inAll),
    );
  };

  return {
    element: panel("tree", words.tree, picture),
    fit: () => (fitted = fitTree(picture, top, heightOf)),
    show(moment) {
      const path = runningIn(top, moment);
      const { root, open } = fitted.round(path.at(-1) ?? top);
      const rows = rowsIn(root, open);
      const spare = Math.max(0, fitted.height - heightOf(rows, fitted.whole));
      const pitch = TREE_ROW + Math.min(spare / rows, CALL_HEIGHT);
      const stretch = Math.min(fitted.width / breadth(root, open), 2);
      const floor = (fitted.whole ? 2 : TREE_NOTE) + rows * pitch;
      const [calls, slots, edges] = [[], [], []];
      const statusOf = (node) => {
        if (path.includes(node)) return node === path.at(-1) ? "current" : "waiting";
        return path.length && node.end <= moment.step ? "done" : "future";
      };
      // A call stands over its own moves, so that each hangs straight down from it.
      const place = (node, left, y) => {
        const [shown, order] = [open.get(node) ?? [], calls.push(null) - 1];
        const inner = shown.reduce((sum, child) => sum + breadth(child, open), 0);
        const middle = left + (stretch * breadth(node, open)) / 2;
        let from = middle - (stretch * inner) / 2;
        const [own, below] = [[], []];
        for (const child of shown) {
          const width = stretch * breadth(child, open);
          if (child.rowless) {
            own.push(from + width / 2);
            slots.push(drawSlot(child, own.at(-1), floor, floor - y - CALL_HEIGHT, moment.step));
          } else below.push(place(child, from, y + pitch));
          from += width;
        }
        const x = own.length ? own.reduce((sum, each) => sum + each) / own.length : middle;
        if (!shown.length) slots.push(drawSlot(node, x, floor, floor - y - CALL_HEIGHT, moment.step));
        edges.push(...below.map((child) => `M${x} ${y + CALL_HEIGHT} L${child} ${y + pitch}`));
        edges.push(...own.map((move) => `M${x} ${y + CALL_HEIGHT} H${move}`));
        calls[order] = drawCall(node, x, y, statusOf(node));
        return x;
      };
      const x = place(root, (fitted.width - stretch * breadth(root, open)) / 2, floor - rows * pitch);
      const count = callersAbove(root);
      const middle = Math.max(85, Math.min(x, fitted.width - 85));
      picture.replaceChildren(
        svg("path", { class: "hanoi-edges", d: edges.join(" ") }),
        svg(
          "text",
          { class: "hanoi-folded", x: middle, y: 10 },
          count ? say(words.callsAbove, { count }) : "",
        ),
        ...slots,
        ...calls,
      );
    },
  };
}
