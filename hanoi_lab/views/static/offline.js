// A player or a game with no Python behind it.

import { Game } from "./game.js";
import { canSearch, hintFor } from "./hints.js";
import { withSliders } from "./sliders.js";
import { playerFor } from "./story-player.js";

const FOR_EVER = new AbortController().signal;

function offlineGame(frame, { setup, moves }) {
  const onHint = canSearch(setup) ? () => (game.caption.textContent = hintFor(game)) : null;
  const game = new Game(setup, { onMoves() {}, onHint }, FOR_EVER);
  frame.append(game.root);
  game.change(moves, null);
  return game;
}

/** Bring what Python has saved to life, in a frame that is already in the page. */
export function revive(frame, saved) {
  if (saved.setup) return offlineGame(frame, saved);
  return withSliders(frame, saved, (...rest) => playerFor(saved.library, ...rest), FOR_EVER);
}
