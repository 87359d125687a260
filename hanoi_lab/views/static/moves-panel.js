// The moves on either side of the current one. A click goes there.

import { moveInWords } from "./captions.js";
import { grouped, html, panel, pressable } from "./dom.js";
import { Rows } from "./room.js";
import { leafAt } from "./timeline.js";

const [MOVES_BEFORE, MOVES_SHOWN] = [7n, 15n];

export function movesPanel({ timeline, words, goTo }) {
  const list = new Rows(words.moves, words, false);
  const { root } = timeline;
  const row = (step, now) => {
    const status = step === now ? "current" : step < now ? "done" : "future";
    const number = html("span", { class: "hanoi-state" }, grouped(step).replace(/.{3,}(,\d+)$/, "…$1"));
    const attributes = { "data-status": status, ...pressable(() => goTo(timeline.indexOfStep(step))) };
    return html("div", { class: "hanoi-row", ...attributes }, number, moveInWords(leafAt(root, step), words));
  };
  return {
    element: panel("moves", words.moves, list.element),
    fit: () => list.fit(),
    show({ step }) {
      const latest =
        root.length - MOVES_SHOWN < step - MOVES_BEFORE
          ? root.length - MOVES_SHOWN + 1n
          : step - MOVES_BEFORE;
      const rows = [];
      for (let each = latest > 1n ? latest : 1n; each <= root.length && rows.length < MOVES_SHOWN; each++)
        rows.push(row(each, step));
      list.show(
        rows,
        rows.find(({ dataset }) => dataset.status === "current"),
      );
    },
  };
}
