// Hints for a saved game, by a breadth-first search. In a notebook they come from Python.

import { say } from "./dom.js";

const MOST_POSITIONS = 300_000;

export function canSearch({ start, look }) {
  return Object.keys(look.peg_x).length ** start.length <= MOST_POSITIONS;
}

/** The first move of a shortest way from the game's position to its goal, in words. */
export function hintFor({ pegs, goal, allowed, words }) {
  const reached = new Map([[pegs.join(""), { count: 0 }]]);
  for (const [position, { first, count }] of reached) {
    if (position === goal)
      return count ? say(words.tryMove, { move: say(words.move, first), count }) : words.hintDone;
    for (const [source, target] of allowed) {
      const [top, other] = [position.indexOf(source), position.indexOf(target)];
      if (top < 0 || (other >= 0 && other < top)) continue;
      const next = position.slice(0, top) + target + position.slice(top + 1);
      if (!reached.has(next))
        reached.set(next, { first: first ?? { disk: top + 1, source, target }, count: count + 1 });
    }
  }
  return words.noWay;
}
