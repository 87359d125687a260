"""The board, standing still."""

from ...puzzle import Position, Rules, as_position, whole_number
from .. import messages
from ..look import layout
from ..scenes import Scene, role_names
from .board import Board
from .pen import Pen


def sketch_position(
    pen: Pen,
    position: Position | str,
    rules: Rules | None = None,
    caption: str = "",
    roles: str | None = None,
    pile: int | None = None,
) -> None:
    if not isinstance(position, Position | str):
        raise TypeError(messages.NOT_A_POSITION.format(kind=type(position).__name__))
    if rules is None:
        rules = Rules(pegs=position.pegs) if isinstance(position, Position) else Rules()
    position = as_position(position, rules)
    if roles is not None and (not isinstance(roles, str) or sorted(roles) != list(rules.pegs)):
        raise ValueError(messages.BAD_ROLES.format(roles=roles))
    outlined = tuple(range(1, whole_number(pile or 0, "The pile") + 1)[: position.disks + 1])
    if len(outlined) > position.disks or len(set(position.code[: len(outlined)])) > 1:
        raise ValueError(messages.BAD_PILE.format(pile=pile, code=position.code))
    words = role_names(roles[0], roles[1:-1], roles[-1]) if roles else {}
    sketch_scene(pen, Scene(position, str(caption), words, outlined), rules)


def sketch_scene(pen: Pen, scene: Scene, rules: Rules) -> None:
    # Nothing flies in a still picture, so the room above the pegs is not needed.
    headroom = 20 + 60 * bool(scene.caption) + 50 * scene.refused
    top = max(0, layout(scene.position.disks).peg_top - headroom)
    Board(pen, scene.position.disks, rules, caption=scene.caption, note=scene.note, top=top).show(scene)
