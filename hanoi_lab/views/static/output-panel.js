// What a function has printed so far. A click on a line goes to the moment that last added to it.

import { html, panel, pressable } from "./dom.js";
import { Rows } from "./room.js";

const MOST_PRINTED = 200; // lines

export function outputPanel({ timeline, words, goTo }) {
  const list = new Rows(words.output, words, false);
  return {
    element: panel("moves", words.output, list.element),
    fit: () => list.fit(),
    show({ index }) {
      const lines = [{ text: "" }];
      timeline.moments.slice(0, Number(index) + 1).forEach(({ text = "" }, at) =>
        text.split("\n").forEach((piece, place) => {
          if (place) lines.push({ text: "" });
          if (piece) Object.assign(lines.at(-1), { text: lines.at(-1).text + piece, at });
        }),
      );
      if (!lines.at(-1).text) lines.pop();
      const row = ({ text, at }, place) =>
        html(
          "div",
          {
            class: "hanoi-row",
            "data-status": at === Number(index) ? "current" : "done",
            ...pressable(() => at && goTo(BigInt(at))),
          },
          html("span", { class: "hanoi-state" }, `${Math.max(0, lines.length - MOST_PRINTED) + place + 1}`),
          text,
        );
      const rows = lines.slice(-MOST_PRINTED).map(row);
      list.show(rows, rows.at(-1));
    },
  };
}
