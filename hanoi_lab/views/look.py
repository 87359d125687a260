"""The one look of the board. The pens draw from it, and the browser receives it as data."""

from dataclasses import asdict, dataclass

from ..puzzle import MAX_DRAWN_DISKS, disk_count
from . import messages

# Okabe and Ito's palette, which survives colour blindness: each disk's fill, and the ink for its number.
DISK_COLOURS = (
    ("#E69F00", "#111111"),
    ("#56B4E9", "#111111"),
    ("#009E73", "#111111"),
    ("#F0E442", "#111111"),
    ("#0072B2", "#FFFFFF"),
    ("#D55E00", "#111111"),
    ("#CC79A7", "#111111"),
)


@dataclass(frozen=True)
class Theme:
    paper: str
    ink: str
    faint_ink: str
    wood: str
    accent: str  # the pile's outline, and whatever is current
    refusal: str

    @property
    def css(self) -> str:
        return "".join(f"--{name}:{colour};" for name, colour in asdict(self).items())


LIGHT = Theme(
    paper="#FFFFFF", ink="#1B1F24", faint_ink="#57606A", wood="#8C8273", accent="#5B3CC4", refusal="#B3261E"
)
DARK = Theme(
    paper="#111111", ink="#F0F2F5", faint_ink="#AEB6C0", wood="#9A9080", accent="#BBA6FF", refusal="#FF8A80"
)
THEMES = {"light": LIGHT, "dark": DARK}


def known_theme(theme: object) -> Theme:
    """A Theme, or the one with this name."""
    if isinstance(theme, Theme):
        return theme
    if not isinstance(theme, str) or theme not in THEMES:
        raise ValueError(messages.UNKNOWN_THEME.format(theme=theme))
    return THEMES[theme]


@dataclass(frozen=True)
class Layout:
    """Lengths in board units, with y growing downwards. Tuples about disks start with disk 1."""

    peg_x: dict[str, float]
    disk_widths: tuple[float, ...]
    disk_colours: tuple[tuple[str, str], ...]
    disk_height: float
    number_size: float  # 0 when the disks are too thin to carry numbers
    peg_top: float
    lift: float  # where the underside of a disk or pile travels as it crosses
    width: float = 960
    height: float = 540
    caption_y: float = 30
    caption_size: float = 30
    floor: float = 440
    base_height: float = 12
    peg_width: float = 10
    letter_y: float = 480
    letter_size: float = 32
    role_y: float = 516
    role_size: float = 26


def layout(disks: int, pegs: str = "ABC", lifted: int = 1) -> Layout:
    """Fit a tower on the board, with headroom to carry `lifted` disks over the pegs at once."""
    disks = disk_count(disks, MAX_DRAWN_DISKS)
    margin, ceiling, clearance = 20, 70, 14
    pitch = (Layout.width - 2 * margin) / len(pegs)
    room = Layout.floor - ceiling - 2 * clearance
    disk_height = min(52, room / (max(disks, 3) + max(lifted, 1)))
    peg_top = Layout.floor - max(disks, 3) * disk_height - clearance
    narrowest, widest = (0.32 if disks < 12 else 0.12) * pitch, 0.9 * pitch
    growth = (widest - narrowest) / max(disks - 1, 2)
    return Layout(
        peg_x={peg: margin + (index + 0.5) * pitch for index, peg in enumerate(pegs)},
        disk_widths=tuple(narrowest + index * growth for index in range(disks)),
        disk_colours=tuple(DISK_COLOURS[index % len(DISK_COLOURS)] for index in range(disks)),
        disk_height=disk_height,
        number_size=min(30, 0.8 * disk_height) if disk_height >= 14 else 0,
        peg_top=peg_top,
        lift=peg_top - clearance / 2,
    )
