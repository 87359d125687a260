// The third hint: pieces to put in order, and lines to indent, by pointer or by key.

import { button, html, say } from "./dom.js";
import { listenForKeys } from "./keys.js";

const INDENT_PIXELS = 32;

function render({ model, el }) {
  const ending = new AbortController();
  const { words, deepest, before, after, shuffled } = model.get("setup");
  const list = html("ol", { class: deepest ? "hanoi-lines" : "hanoi-tokens" });
  const order = () => [...list.children].map((piece) => [piece.textContent, Number(piece.dataset.indent)]);

  function label() {
    order().forEach(([text, indent], index, all) => {
      list.children[index].ariaLabel = say(words.place, {
        text,
        indent,
        place: index + 1,
        total: all.length,
      });
    });
  }

  function tell() {
    label();
    model.set("order", order());
    model.save_changes();
  }

  function indent(piece, level) {
    piece.dataset.indent = Math.max(0, Math.min(deepest, level));
    piece.style.setProperty("--indent", `${piece.dataset.indent * INDENT_PIXELS}px`);
  }

  /** It is the others that move: a piece that left the page would lose the focus and the pointer. */
  function move(piece, place) {
    const others = [...list.children].filter((other) => other !== piece);
    piece.before(...others.slice(0, Math.max(place, 0)));
    piece.after(...others.slice(Math.max(place, 0)));
  }

  function drag(press) {
    const piece = press.currentTarget;
    if (press.button) return;
    const [level, dragging] = [Number(piece.dataset.indent), new AbortController()];
    const follow = ({ clientX: x, clientY: y }) => {
      const passed = (other) => {
        const { left, width, top, bottom } = other.getBoundingClientRect();
        return deepest
          ? y > (other.offsetTop < piece.offsetTop ? bottom : top)
          : y > bottom || (y > top && x > left + width / 2);
      };
      move(piece, [...list.children].filter((other) => other !== piece && passed(other)).length);
      indent(piece, level + Math.round((x - press.clientX) / INDENT_PIXELS));
    };
    const drop = () => {
      dragging.abort();
      tell();
    };
    piece.setPointerCapture(press.pointerId);
    piece.focus({ preventScroll: true });
    piece.addEventListener("pointermove", follow, { signal: dragging.signal });
    piece.addEventListener("lostpointercapture", drop, { signal: dragging.signal });
  }

  function lay(pieces) {
    list.replaceChildren(...pieces.map(([text]) => html("li", { tabindex: 0, onpointerdown: drag }, text)));
    pieces.forEach(([, level], index) => indent(list.children[index], level));
    label();
  }

  function actionFor(key) {
    const piece = document.activeElement;
    const place = [...list.children].indexOf(piece);
    const along = (by) => () => move(piece, place + by);
    const across = (by) => (deepest ? () => indent(piece, Number(piece.dataset.indent) + by) : along(by));
    const change = { ArrowUp: along(-1), ArrowDown: along(1), ArrowLeft: across(-1), ArrowRight: across(1) }[
      key
    ];
    if (place < 0 || !change) return key === "Enter" && check;
    return () => {
      change();
      tell();
    };
  }

  const check = () => model.send({ order: order() });
  const restart = () => {
    lay(shuffled);
    tell();
  };
  const root = html(
    "div",
    { class: "hanoi hanoi-arranging" },
    html("div", { class: "hanoi-state" }, words.how),
    html("div", { class: "hanoi-listing" }, before, list, after),
    html("div", { class: "hanoi-toolbar" }, button(words.check, check), button(words.again, restart)),
  );
  lay(model.get("order"));
  listenForKeys(root, actionFor, ending.signal);
  el.append(root);
  return () => ending.abort();
}

export default { render };
