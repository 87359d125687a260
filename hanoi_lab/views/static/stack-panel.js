// The call stack: a card for each call under way, the newest on top.

import { html, panel, say } from "./dom.js";
import { upToDate } from "./frames.js";
import { Rows } from "./room.js";

const SEEN_AT_ONCE = 4; // cards; a taller stack says how tall it is

export function stackPanel({ words }) {
  const cards = new Rows(words.stack, words);
  const count = html("span", { class: "hanoi-count" });
  const card = ({ label, arguments: given = [], variables = [], state, failing }, level) => {
    const pair = ([name, value]) => html("span", {}, `${name}=`, html("b", {}, value));
    const isGiven = ([name]) => given.some(([each]) => each === name);
    const locals = variables.filter((each) => !isGiven(each));
    return html(
      "div",
      { class: failing ? "hanoi-card hanoi-failing" : "hanoi-card", "aria-current": !level && "step" },
      html(
        "div",
        { class: "hanoi-arguments" },
        ...(given.length ? [label.split("(")[0], ...variables.filter(isGiven).map(pair)] : [label]),
      ),
      html("div", { class: "hanoi-state" }, state),
      locals.length ? html("div", { class: "hanoi-locals" }, ...locals.map(pair)) : null,
    );
  };
  const element = panel("stack", words.stack, cards.element);
  element.firstChild.append(count);
  return {
    element,
    fit: () => cards.fit(),
    show({ frames }) {
      count.textContent = frames.length > SEEN_AT_ONCE ? say(words.stackCount, { count: frames.length }) : "";
      cards.show(upToDate(frames).map(card));
    },
  };
}
