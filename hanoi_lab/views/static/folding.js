// Which part of a tree to draw, and how large. One that does not fit is folded round the current call.
// A node has `above`, `children` and a `width`. It takes a row unless it is `rowless`. If it is
// `indivisible`, it shows all its children or none. Lengths are for type of size TREE_TYPE.

import { roomIn } from "./room.js";

export const TREE_TYPE = 16;
const [MOST_BRANCHES, LARGEST, WHEN_FOLDED] = [9, 1.35, 0.87];

/** `open` gives the children on show for each node that is not folded. */
export function breadth(node, open) {
  const inner = (open.get(node) ?? []).reduce((sum, child) => sum + breadth(child, open), 0);
  return Math.max(node.width, inner);
}

export function rowsIn(node, open) {
  return (
    !node.rowless + (open.get(node) ?? []).reduce((most, child) => Math.max(most, rowsIn(child, open)), 0)
  );
}

export function callersAbove(node) {
  let count = 0;
  while ((node = node.above)) count += !node.rowless;
  return count;
}

/** Open the way down to `focus`, as far up as there is room, and then whatever else fits, nearest first. */
function foldedRound(focus, width, rows) {
  const open = new Map();
  const opens = (root, node, child, all) => {
    const { children } = node;
    const least = ((all || node.indivisible) && children.length) || 1;
    for (let most = children.length; most >= least; most = Math.min(most - 1, MOST_BRANCHES)) {
      const first = Math.max(0, Math.min(children.indexOf(child) - (most >> 1), children.length - most));
      open.set(node, children.slice(first, first + most));
      if (breadth(root, open) <= width && rowsIn(root, open) <= rows) return true;
    }
    open.delete(node);
    return false;
  };
  let root = focus;
  opens(focus, focus, focus.children[0]);
  while (root.above && opens(root.above, root.above, root)) root = root.above;
  const waiting = [root];
  for (const node of waiting) {
    if (!open.has(node)) opens(root, node, node.children[0], true);
    waiting.push(...(open.get(node) ?? []));
  }
  const whole =
    !root.above && waiting.every((node) => (open.get(node) ?? []).length === node.children.length);
  return { root, open, whole };
}

/** `heightOf(rows, whole)` is the picture's height. `round(focus)` in the result gives what to draw. */
export function fitTree(picture, top, heightOf) {
  const room = roomIn(picture);
  const at = (type) => [room.width, room.height].map((pixels) => (pixels * TREE_TYPE) / type);
  const fold = (focus, type, whole) => {
    const [width, height] = at(type);
    let rows = 1;
    while (heightOf(rows + 1, whole) <= height) rows++;
    return foldedRound(focus, width, rows);
  };
  const all = fold(top, room.least, true);
  const filling = () =>
    TREE_TYPE *
    Math.min(room.width / breadth(top, all.open), room.height / heightOf(rowsIn(top, all.open), true));
  const wanted = all.whole ? Math.min(filling(), LARGEST * room.type) : WHEN_FOLDED * room.type;
  const type = Math.max(room.least, wanted);
  const [width, height] = at(type);
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return { width, height, whole: all.whole, round: (focus) => (all.whole ? all : fold(focus, type, false)) };
}
