// The slides. One key goes through everything on a slide, in order, and then turns it.

import { button, html, say } from "./dom.js";
import { fullScreenButton, keyOf, listenForKeys } from "./keys.js";
import { revive } from "./offline.js";
import { Vote } from "./vote.js";

const MOST_CLICKED = 1023n; // steps; Page Down takes a longer player to its end at once
const WORD_SIZES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

/** A part of a slide that is hidden until its turn, in the shape of a player with two moments. */
function fragment(element) {
  const made = { root: element.firstElementChild ?? element, timeline: { last: 1n } };
  made.jump = (index) => {
    made.moment = { index };
    element.classList.toggle("hanoi-unseen", !index);
  };
  made.jump(0n);
  return made;
}

/** Too many words are set smaller, as far as the back row allows. Beyond that the slide scrolls. */
function fitWords(slide) {
  for (const size of WORD_SIZES) {
    slide.style.fontSize = `max(18.2px, ${size}em)`;
    if (slide.scrollHeight <= slide.clientHeight) return;
  }
}

class Deck {
  constructor(root, { words, saved }) {
    Object.assign(this, {
      root,
      words,
      slides: [...root.querySelectorAll(".hanoi-slide")],
      lives: new Map(),
    });
    // First, so that it hears each key before the players do.
    listenForKeys(root, (key, event) => this.actionFor(key, event), new AbortController().signal);
    for (const element of root.querySelectorAll(".hanoi-fragment"))
      this.lives.set(element, fragment(element));
    for (const frame of root.querySelectorAll("[data-saved]")) {
      const data = saved[frame.dataset.saved];
      const live = data.question ? new Vote(frame, data, words) : revive(frame, data);
      this.lives.set(data.question ? live.root : frame, live);
    }
    this.counter = html("span", { role: "status" });
    this.notesButton = button(words.notes, () => this.toggleNotes());
    this.notesButton.ariaPressed = false;
    this.fullScreen = fullScreenButton(root, words);
    root.append(
      html(
        "nav",
        { class: "hanoi-toolbar", "aria-label": words.slides },
        button(words.slideBack, () => this.turnTo(this.number - 1), "‹"),
        this.counter,
        button(words.slideOn, () => this.turnTo(this.number + 1), "›"),
        this.notesButton,
        button(words.speaker, () => this.openSpeakersWindow()),
        this.fullScreen,
      ),
    );
    const followAddress = () => this.turnTo((parseInt(location.hash.slice(1)) || 1) - 1);
    addEventListener("hashchange", followAddress);
    addEventListener("pagehide", () => this.speaker?.close()); // a reloaded page could not reach it
    addEventListener("resize", () => this.slides.forEach(fitWords));
    addEventListener("load", () => this.slides.forEach(fitWords));
    followAddress();
  }

  /** All that is alive on this slide, from the top. */
  get parts() {
    const elements = [...this.slides[this.number].querySelectorAll("*:not(.hanoi *)")];
    return elements.map((element) => this.lives.get(element) ?? element.player).filter(Boolean);
  }

  actionFor(key, { shiftKey }) {
    const by = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 }[
      key
    ];
    if (by) return () => (shiftKey ? this.turnTo(this.number + by) : this.step(by, key.startsWith("Page")));
    const players = this.parts.filter(({ actionFor }) => actionFor);
    const player = players.find(({ root }) => root.parentNode.contains(document.activeElement)) ?? players[0];
    const own = {
      n: () => this.toggleNotes(),
      s: () => this.openSpeakersWindow(),
      f: () => this.fullScreen.click(),
      Home: () => this.turnTo(0),
      End: () => this.turnTo(Infinity),
    };
    return player?.actionFor(key) || own[key];
  }

  step(by, byClicker) {
    const end = ({ timeline }) => (by > 0 ? timeline.last : 0n);
    const unfinished = this.parts.filter((part) => part.timeline && part.moment.index !== end(part));
    const part = unfinished.at(by > 0 ? 0 : -1);
    if (!part) return this.scroll(by) || this.turnTo(this.number + by);
    part.jump(byClicker && part.timeline.last > MOST_CLICKED ? end(part) : part.moment.index + BigInt(by));
    (part.panelsBox?.firstElementChild ?? part.reply ?? part.root).scrollIntoView({ block: "nearest" });
  }

  /** Move a slide that is taller than the screen, and say whether it moved. */
  scroll(by) {
    const slide = this.slides[this.number];
    const before = slide.scrollTop;
    slide.scrollTop += by * 0.8 * slide.clientHeight;
    return Math.abs(slide.scrollTop - before) > 2;
  }

  turnTo(wanted) {
    const { slides, words } = this;
    if (this.number !== undefined) for (const part of this.parts) part.pause?.();
    const number = (this.number = Math.max(0, Math.min(wanted, slides.length - 1)));
    slides.forEach((slide, index) => slide.classList.toggle("hanoi-shown", index === number));
    this.counter.textContent = say(words.slideOf, { number: number + 1, count: slides.length });
    history.replaceState(null, "", `#${number + 1}`);
    slides[number].focus({ preventScroll: true });
    slides[number].querySelector(".hanoi-board")?.scrollIntoView({ block: "nearest" });
    this.tellSpeaker();
  }

  toggleNotes() {
    this.notesButton.ariaPressed = this.root.classList.toggle("hanoi-noted");
    this.slides.forEach(fitWords);
  }

  /** For a lectern with a screen of its own. Keys pressed there drive the slides too. */
  openSpeakersWindow() {
    this.speaker = window.open("", "hanoi-notes", "width=640,height=560");
    if (!this.speaker) return this.toggleNotes();
    const { document: page } = this.speaker;
    page.title = this.words.speaker;
    page.documentElement.style.cssText = "font: 22px/1.4 system-ui, sans-serif; color-scheme: light dark";
    page.onkeydown = (event) => {
      const plain = !(event.ctrlKey || event.metaKey || event.altKey);
      const key = keyOf(event);
      const action = plain && key !== "n" && this.actionFor(key, event); // N would show the room the notes
      if (!action) return;
      event.preventDefault();
      action();
    };
    this.tellSpeaker();
  }

  tellSpeaker() {
    if (!this.speaker || this.speaker.closed) return;
    const notes = [...this.slides[this.number].querySelectorAll(".hanoi-notes > *")];
    this.speaker.document.body.replaceChildren(
      html("h2", {}, this.counter.textContent),
      ...notes.map((each) => each.cloneNode(true)),
    );
  }
}

new Deck(
  document.querySelector(".hanoi-deck"),
  JSON.parse(document.getElementById("hanoi-data").textContent),
);
