// The board, following the timeline.

import { Board } from "./board.js";
import { outlineOf, rolesOf } from "./captions.js";
import { html } from "./dom.js";

export function boardPanel({ run, timeline, words, options }) {
  const folded = timeline.depth !== Infinity;
  const board = new Board(folded ? run.foldedLook : run.look, words.board);
  const permitted = run.permitted ? html("div", { class: "hanoi-permitted" }, run.permitted) : null;
  return {
    element: html("div", { class: "hanoi-panel hanoi-stage" }, board.element, permitted),
    fit: () => board.fit(),
    show(moment, duration) {
      const roles = options.roles ? rolesOf(moment.stack.at(-1)?.plan, words) : {};
      board.show(moment.pegs, { roles, outline: options.roles || folded ? outlineOf(moment) : [], duration });
      if (moment.leaf?.refused) board.refuse(moment.leaf, 1400);
      board.element.dataset.step = moment.step;
    },
  };
}
