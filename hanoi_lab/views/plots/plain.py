"""Pictures where there is no matplotlib, as in a browser."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, cast

from ...language import Phrase
from ...replies import Wording, picture
from ..drawing import Pen, svg
from . import messages

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def has_matplotlib() -> bool:
    return find_spec("matplotlib") is not None


def insist_on_matplotlib(refusal: Phrase) -> None:
    if not has_matplotlib():
        raise RuntimeError(str(refusal))


class Drawn:
    """Is returned in place of an Axes."""

    def _ipython_display_(self) -> None:
        """The picture has been shown already, as pyplot would have shown it."""

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(messages.NO_AXES.format(name=name))


def shown_as_svg(sketch: Callable[[Pen], None], title: Wording, inches_wide: float) -> "Axes":
    from IPython.display import display

    display(
        {"text/plain": str(title), "text/html": picture(svg(sketch), str(title), round(7 * inches_wide))},
        raw=True,
    )
    return cast("Axes", Drawn())
