// The tree of any function's calls.

import { grouped, panel, pressable, say, svg } from "./dom.js";
import { breadth, callersAbove, fitTree, rowsIn } from "./folding.js";

const [LETTER, LEADING, GAP, MARGIN] = [9.7, 18, 14, 20];
const [MOST_LEVELS, LONG, SHORT] = [6, 56, 22];

function outcomeOf({ fate, result, errorName }, words) {
  if (fate === "remembered") return `↺ ${result ?? ""}`;
  if (fate === "raises") return `✕ ${errorName}`;
  if (fate === "returns") return result ? `→ ${result}` : "";
  return words.fates[fate];
}

/** Each call with its children, its count of descendants, and the lines in its box. */
function nodesOf(calls, linesOf, longest, words) {
  const clipped = (text) => (text.length > longest ? `${text.slice(0, longest - 1)}…` : text);
  const nodes = calls.map((call, number) => {
    const [lines, outcome] = [linesOf(call.label).map(clipped), clipped(outcomeOf(call, words))];
    const width = 20 + LETTER * Math.max(3, outcome.length, ...lines.map((line) => line.length));
    return { ...call, number, lines, outcome, width, children: [], below: 0, levels: 1 };
  });
  const top = { children: [], below: 0, levels: 0, width: 0, rowless: true };
  for (const node of [...nodes].reverse()) {
    const parent = (node.above = nodes[node.parent] ?? top);
    parent.children.unshift(node);
    parent.below += node.below + 1;
    parent.levels = Math.max(parent.levels, node.levels + (parent === top ? 0 : 1));
  }
  return { nodes, top };
}

/** The fullest labels with which the whole tree fits. Names go last, and stay if they differ. */
function labellings(calls, words) {
  const parts = (label) => [label.slice(0, label.indexOf("(")), label.slice(label.indexOf("("))];
  const named = new Set(calls.map(({ label }) => parts(label)[0])).size > 1;
  return [
    nodesOf(calls, (label) => [label], LONG, words),
    nodesOf(calls, (label) => [label], SHORT, words),
    nodesOf(calls, (label) => parts(label).slice(named ? 0 : 1), SHORT, words),
  ];
}

function statusIn(node, { index, frames }) {
  if (frames.at(-1)?.call === node.number) return "current";
  if (node.ended <= index) return ["returns", "remembered"].includes(node.fate) ? "done" : "failed";
  if (frames.some(({ call }) => call === node.number)) return "waiting";
  return node.began <= index ? "paused" : "future";
}

export function storyTreePanel({ timeline, words, goTo }) {
  const { calls } = timeline;
  const trees = labellings(calls, words);
  const picture = svg("svg", { role: "group", "aria-label": words.treePicture });
  let [nodes, top, height, fitted] = [];
  const heightOf = (rows, whole) => rows * (height + GAP) - GAP + 2 * (whole ? 3 : MARGIN);
  const title = calls.some(({ fate }) => fate === "remembered")
    ? `${words.tree} ${words.rememberedKey}`
    : words.tree;
  const element = panel("tree", title, picture);
  element.style.setProperty("--rows", 3.5 * Math.min(trees[0].top.levels, MOST_LEVELS) + 0.5);

  const draw = (node, x, y, hidden, moment) => {
    const text = (line, row, attributes) =>
      svg("text", { y: LEADING * (row + 0.5) + 3, ...attributes }, line);
    return svg(
      "g",
      {
        class: "hanoi-call",
        transform: `translate(${x} ${y})`,
        "data-status": statusIn(node, moment),
        "data-fate": node.fate,
        ...pressable(() => goTo(BigInt(node.began))),
      },
      svg("title", {}, node.label),
      svg("rect", { x: 4 - node.width / 2, width: node.width - 8, height, rx: 8 }),
      ...node.lines.map((line, row) => text(line, row)),
      node.ended <= moment.index ? text(node.outcome, node.lines.length, { class: "hanoi-result" }) : null,
      hidden ? svg("text", { class: "hanoi-folded", y: height + 9 }, `+${grouped(hidden)}`) : null,
    );
  };
  return {
    element,
    fit() {
      for ({ nodes, top } of trees) {
        height = LEADING * (nodes[0].lines.length + nodes.some(({ outcome }) => outcome)) + 6;
        fitted = fitTree(picture, top, heightOf);
        if (fitted.whole) break;
      }
    },
    show(moment) {
      const { root, open } = fitted.round(nodes[moment.frames.at(-1)?.call ?? 0]);
      const [{ width, whole }, rows] = [fitted, rowsIn(root, open)];
      const spare = Math.max(0, fitted.height - heightOf(rows, whole));
      const [pitch, margin] = [height + GAP + Math.min(spare / rows, GAP), whole ? 3 : MARGIN];
      const [shapes, edges] = [[], []];
      const place = (node, left, level) => {
        const [x, y, shown] = [left + breadth(node, open) / 2, margin + level * pitch, open.get(node) ?? []];
        const hidden = node.below - shown.reduce((sum, child) => sum + child.below + 1, 0);
        if (node !== top) shapes.push(draw(node, x, y, hidden, moment));
        let from = x - shown.reduce((sum, child) => sum + breadth(child, open), 0) / 2;
        for (const child of shown) {
          if (node !== top)
            edges.push(`M${x} ${y + height} L${from + breadth(child, open) / 2} ${y + pitch}`);
          place(child, from, level + 1);
          from += breadth(child, open);
        }
      };
      place(root, (width - breadth(root, open)) / 2, root === top ? -1 : 0);
      const above = callersAbove(root);
      const note = above ? say(words.callsAbove, { count: above }) : "";
      picture.replaceChildren(
        svg("path", { class: "hanoi-edges", d: edges.join(" ") }),
        svg("text", { class: "hanoi-folded", x: width / 2, y: 10 }, note),
        ...shapes,
      );
    },
  };
}
