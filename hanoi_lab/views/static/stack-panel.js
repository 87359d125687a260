// The call stack: a card for each call under way, the newest on top.

import { html, panel, say } from "./dom.js";

function stateOf({ plan, place }, running, words) {
  const [line, next] = [plan.lines?.[place], plan.lines?.[place + 1]];
  if (running && place < 0) return words.begins;
  if (running && place === plan.parts.length)
    return plan.result === undefined ? words.ends : say(words.endsWith, plan);
  if (line === undefined) return running ? words.running : words.waits;
  if (running) return say(words.runsLine, { line });
  if (next === undefined) return say(plan.unfinished ? words.waitsAt : words.resumesLast, { line });
  return say(next === line ? words.resumesIn : words.resumesAt, { line, next });
}

export function stackPanel({ words }) {
  const cards = html("ol", { class: "hanoi-scroll" });
  const card = (frame, running) => {
    const { label, arguments: values = [] } = frame.plan;
    const named = values.map(([name, value]) => html("span", {}, `${name}=`, html("b", {}, value)));
    const call = html(
      "div",
      { class: "hanoi-arguments" },
      ...(named.length ? [label.split("(")[0], ...named] : [label]),
    );
    const state = html("div", { class: "hanoi-state" }, stateOf(frame, running, words));
    return html("li", { class: "hanoi-card", "aria-current": running && "step" }, call, state);
  };
  return {
    element: panel("stack", words.stack, cards),
    show({ stack }) {
      cards.replaceChildren(
        ...stack.map((frame, level) => card(frame, level === stack.length - 1)).reverse(),
      );
    },
  };
}
