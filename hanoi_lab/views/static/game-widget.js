// Hand play in a notebook. Python receives the moves, and works out the hints.

import { Game } from "./game.js";
import { keepControlsInView } from "./keys.js";

function render({ model, el }) {
  const ending = new AbortController();
  const onMoves = (moves) => {
    model.set("moves", moves);
    model.save_changes();
  };
  const onHint = () => {
    game.show(game.words.thinking);
    model.send({ moves: game.moves });
  };
  const game = new Game(model.get("setup"), { onMoves, onHint }, ending.signal);
  const follow = () => {
    game.moves = model.get("moves");
    game.show(null);
  };
  el.append(game.root);
  keepControlsInView(game.root);
  follow();
  model.on("change:moves", () => `${model.get("moves")}` === `${game.moves}` || follow());
  model.on(
    "msg:custom",
    ({ moves, text }) => `${moves}` === `${game.moves}` && (game.caption.textContent = text),
  );
  return () => ending.abort();
}

export default { render };
