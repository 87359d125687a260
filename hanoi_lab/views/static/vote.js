// A lesson's question on a slide. The room votes, and one step reveals the answer.

import { html, withCode } from "./dom.js";

export class Vote {
  /** It has as much of a player's shape as the deck needs: moment 0 asks, and moment 1 tells. */
  timeline = { last: 1n };
  moment = { index: 0n };

  constructor(frame, { question, options, right }, words) {
    Object.assign(this, { options, right, words });
    const choice = ({ label }, place) =>
      html(
        "button",
        { type: "button", onclick: () => this.choose(place) },
        html("span", {}, ...withCode(label)),
        html("b"),
      );
    this.buttons = options.map(choice);
    this.reply = html("p", { class: "hanoi-reply", role: "status" });
    this.root = html("div", { class: "hanoi-vote", tabindex: -1 }, html("p", {}, ...withCode(question)));
    this.root.append(...this.buttons, this.reply);
    frame.replaceWith(this.root);
  }

  jump(index) {
    this.choose(index ? this.right : null);
  }

  choose(chosen) {
    const right = chosen === this.right;
    this.moment = { index: BigInt(right) };
    this.buttons.forEach((each, place) => {
      each.dataset.mark = place === chosen ? (right ? "right" : "wrong") : "";
      each.lastChild.textContent = place === chosen ? this.words.marks[Number(right)] : "";
    });
    this.reply.replaceChildren(...withCode(this.options[chosen]?.reply ?? ""));
  }
}
