"""A teaching solver's source, so that the player can follow a lazy Run through it."""

import linecache
import re
from collections.abc import Callable
from functools import cache
from itertools import takewhile

from ..puzzle import Code

# `recursive.hanoi`, line for line.
C = r"""void hanoi(int n, char source, char spare, char target) {
    if (n > 0) {
        hanoi(n - 1, source, target, spare);  // clear the way
        printf("%c -> %c\n", source, target);  // move the bottom disk
        hanoi(n - 1, spare, source, target);  // rebuild
    }
}"""
JAVA = """static void hanoi(int n, char source, char spare, char target) {
    if (n > 0) {
        hanoi(n - 1, source, target, spare);  // clear the way
        System.out.println(source + " -> " + target);  // move the bottom disk
        hanoi(n - 1, spare, source, target);  // rebuild
    }
}"""


@cache
def listing(solver: Callable[..., object], **translations: str) -> tuple[Code, tuple[int, ...]]:
    """The source as the lessons would write it, with `print` for `yield`, and its lines that take a step."""
    code = solver.__code__
    # inspect.getsource would take as long as listing a million moves.
    below = linecache.getlines(code.co_filename)[code.co_firstlineno :]
    body = [
        line.rstrip() for line in takewhile(lambda line: line.startswith(" "), below) if '"""' not in line
    ]
    lines = [f"def {code.co_name}({', '.join(code.co_varnames[: code.co_argcount])}):", *body]
    stepping = tuple(number for number, line in enumerate(lines, 1) if line.lstrip().startswith("yield "))
    text = re.sub(r"yield Move\(\w+, (\w+), (\w+)\)", r'print(\1, "->", \2)', "\n".join(lines))
    return Code(text.replace("yield from ", ""), 1, tuple(translations.items()), ours=True), stepping
