"""The pen that writes SVG. One picture serves both themes, and follows the page that shows it."""

from collections.abc import Callable
from dataclasses import asdict
from html import escape
from unicodedata import east_asian_width

from ...language import language
from ..look import DARK, LIGHT, Theme
from .pen import Box, Dot, Lines, Mark, Pen, Words

BY_NAME = Theme(**{name: f"var(--{name})" for name in asdict(LIGHT)})
STYLE = (
    f"svg{{{LIGHT.css}}}@media (prefers-color-scheme:dark){{svg{{{DARK.css}}}}}"
    "text{font-family:system-ui,sans-serif;text-anchor:middle;fill:var(--ink)}"
    "path{fill:none;stroke-linecap:round;stroke-linejoin:round}"
)
LINE_SPACING, ABOVE_BASELINE = 1.2, 0.35  # in sizes of the type


class SvgPen(Pen):
    def width_of(self, line: str, bold: bool) -> float:
        """The reader's browser chooses the font, so this allows for a wide one."""
        widths = (
            1 if east_asian_width(sign) in "WFA" else 0.72 if sign.isupper() or sign.isdigit() else 0.56
            for sign in line
        )
        return sum(widths) * (1.1 if bold else 1)


def svg(sketch: Callable[[Pen], object]) -> str:
    """Whatever `sketch` draws with the pen that it is given."""
    sketch(pen := SvgPen(BY_NAME))
    marks = sorted((mark for mark in pen.marks if mark.shown), key=lambda mark: mark.layer)
    view = _numbers(*pen.paper.corner, pen.paper.width, pen.paper.height)
    inside = f"<style>{STYLE}</style>" + "".join(map(_shape, marks))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" lang="{language()}">{inside}</svg>'


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 1) + 0:g}" for value in values)


def _tag(name: str, style: str, inside: str = "", **where: float | str) -> str:
    attributes = "".join(
        f' {key}="{value if isinstance(value, str) else _numbers(value)}"' for key, value in where.items()
    )
    return f'<{name}{attributes} style="{style}"' + (f">{inside}</{name}>" if inside else "/>")


def _paint(mark: Box | Dot) -> str:
    return f"fill:{mark.fill}" + f";stroke:{mark.edge};stroke-width:{_numbers(mark.line)}" * bool(mark.line)


def _shape(mark: Mark) -> str:
    match mark:
        case Box(corner=(x, y)):
            return _tag(
                "rect", _paint(mark), x=x, y=y, width=mark.width, height=mark.height, rx=mark.rounding
            )
        case Dot((x, y), radius):
            return _tag("circle", _paint(mark), cx=x, cy=y, r=radius)
        case Lines(lines, colour, line, dashes) if lines:
            style = f"stroke:{colour};stroke-width:{_numbers(line)}"
            style += f";stroke-dasharray:{_numbers(*(line * each for each in dashes))}" if dashes else ""
            path = "".join("M" + "L".join(_numbers(*point) for point in points) for points in lines)
            return _tag("path", style, d=path)
        case Words((x, y), text, size, colour) if text:
            rows = text.split("\n")
            if mark.anchor != "baseline":
                y += size * (ABOVE_BASELINE - LINE_SPACING * (len(rows) - 1) / 2)
            style = f"font-size:{_numbers(size)}px" + ";font-weight:700" * mark.bold
            style += f";fill:{colour}" if colour else ""
            return "".join(
                _tag("text", style, escape(row), x=x, y=y + index * size * LINE_SPACING)
                for index, row in enumerate(rows)
            )
    return ""
