"""What the solvers say when they cannot help."""

from ..language import _

NO_ROUTE = _(
    "Under these rules no disk can get from {source} to {target}, even by way of another peg, so the puzzle "
    "cannot be solved. Permit more moves: these rules have {allowed}."
)
ONE_WAY = _(
    "Under these rules the puzzle cannot be solved. No disk can get from {source} to {target}, even by way "
    "of another peg, and the smaller disks need that to keep out of the way. "
    "Permit more moves: these rules have {allowed}."
)
DIFFERENT_DISKS = _(
    "The start has {start} disks and the goal has {goal}. Give both one letter for each disk."
)
SEARCH_TOO_LARGE = _(
    "Under these rules the route has to be found by search, and {disks} disks on {pegs} pegs make "
    "{positions:,} positions. The limit is {limit:,}, so use at most {most} disks."
)
