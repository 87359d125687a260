// Fitting a panel to the room that it has. On a projector, what does not fit is folded and never shrunk.

import { button, html, say } from "./dom.js";

const UNSEEN = { width: 800, height: 240, type: 15, least: 11, projected: false };

/** An element's size, the size of its type, and the least that its type may be, all in pixels. */
export function roomIn(element) {
  const { width, height } = element.getBoundingClientRect();
  if (!width || !height) return UNSEEN;
  const style = getComputedStyle(element.parentElement);
  const [type, share] = [parseFloat(style.fontSize), parseFloat(style.getPropertyValue("--least")) || 0.75];
  return { width, height, type, least: type * share, projected: share === 1 };
}

/** Rows that keep one of themselves in view: by scrolling in a notebook, and by folding on a projector. */
export class Rows {
  projected = false;

  /** `counted` is false where the rows are only a part of a longer list, so their number means nothing. */
  constructor(label, words, counted = true) {
    this.wording = counted ? words.countMore : words.more;
    this.element = html("div", { class: "hanoi-scroll", tabindex: 0, role: "group", "aria-label": label });
  }

  fit() {
    this.projected = roomIn(this.element).projected;
  }

  show(rows, current = rows[0]) {
    const box = this.element;
    for (const row of rows) row.hidden = false;
    const same = rows.length === box.childElementCount && rows[0] === box.firstElementChild;
    if (!same) box.replaceChildren(...rows);
    if (!current || box.scrollHeight <= box.clientHeight) return;
    if (this.projected) this.foldRound(rows, current);
    else this.scrollTo(current);
  }

  /** Inside the panel only. scrollIntoView would move the notebook as well. */
  scrollTo({ offsetTop: top, offsetHeight: height }) {
    const box = this.element;
    if (top < box.scrollTop || top + height > box.scrollTop + box.clientHeight)
      box.scrollTop = top - (box.clientHeight - height) / 2;
  }

  /** Rows that are `hanoi-minor` go first, and then those that are furthest from the current one. */
  foldRound(all, current) {
    const box = this.element;
    const unfold = () => {
      box.focus({ preventScroll: true });
      for (const row of all) row.hidden = false;
      box.replaceChildren(...all);
      this.scrollTo(current);
    };
    const [above, below] = [button("⋯", unfold), button("⋯", unfold)];
    above.className = below.className = "hanoi-fold";
    for (const row of all) row.hidden = row !== current && row.matches(".hanoi-minor");
    const rows = all.filter((row) => !row.hidden);
    box.append(below);
    const tops = [...rows, below].map((row) => row.getBoundingClientRect().top);
    const [room, mark] = [box.clientHeight - 1, below.getBoundingClientRect().height];
    const fits = (from, to) => {
      const marks = (from > 0) + (to < rows.length || rows.length < all.length);
      return tops[to] - tops[from] + marks * mark <= room;
    };
    const middle = rows.indexOf(current);
    let [first, end, before] = fits(0, rows.length) ? [0, rows.length, Infinity] : [middle, middle + 1, 0];
    while (end - first > before) {
      before = end - first;
      if (first > 0 && fits(first - 1, end)) first--;
      if (end < rows.length && fits(first, end + 1)) end++;
    }
    rows.forEach((row, index) => (row.hidden = index < first || index >= end));
    const label = (fold, count) =>
      Object.assign(fold, { hidden: !count || !fits(first, end), textContent: say(this.wording, { count }) });
    const earlier = first && all.indexOf(rows[first]);
    box.prepend(label(above, earlier));
    label(below, all.length - (end - first) - earlier);
    box.scrollTop = 0;
  }
}
