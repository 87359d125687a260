// The function's source, with the current line marked. The course's solver comes in three languages.

import { html, menu, panel } from "./dom.js";
import { Rows } from "./room.js";

const MOST_LINES = 10; // shown without scrolling, where the panel can grow

export function codePanel({ codes, timeline, words, player }) {
  const listing = new Rows(words.code, words);
  const element = panel("code", words.code, listing.element);
  let [rowsOf, current] = [[], null];
  const runs = (tokens) => tokens.some(([kind, text]) => kind !== "comment" && text.trim());
  const row = (tokens, number) =>
    html(
      "div",
      { class: runs(tokens) ? "hanoi-line" : "hanoi-line hanoi-minor", "data-line": number },
      ...tokens.map(([kind, text]) => html("span", { class: kind && `hanoi-${kind}` }, text)),
    );
  const write = () => {
    rowsOf = codes.map(({ first, lines, translations }) =>
      (translations?.[player.language] ?? lines).map((tokens, index) => row(tokens, first + index)),
    );
    const most = (numbers) => numbers.reduce((one, other) => Math.max(one, other), 1);
    element.style.setProperty("--lines", Math.min(most(rowsOf.map(({ length }) => length)), MOST_LINES));
    element.style.setProperty("--letters", most(rowsOf.flat().map(({ textContent }) => textContent.length)));
  };
  const translate = (language) => {
    player.language = language;
    write();
    player.show(player.moment.index, false);
  };
  if (codes[timeline.code]?.translations)
    element.firstChild.append(
      menu("language", words.language, Object.entries(words.languages), player.language, translate),
    );
  write();
  return {
    element,
    fit: () => listing.fit(),
    show({ frames }) {
      const frame = frames.at(-1);
      const which = (frame ?? timeline).code;
      const [code, rows = [html("div", {}, words.noCode)]] = [codes[which], rowsOf[which]];
      current?.removeAttribute("aria-current");
      current = null;
      if (frame && code)
        current = frame.line === Infinity ? rows.at(-1) : rows[(frame.line ?? code.header) - code.first];
      current?.setAttribute("aria-current", "step");
      listing.element.classList.toggle("hanoi-failing", Boolean(frame?.failing));
      listing.show(rows, current ?? rows[0]);
    },
  };
}
