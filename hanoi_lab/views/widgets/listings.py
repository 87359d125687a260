"""Source code as data for the browser, coloured line by line."""

from typing import Any

from pygments import lex
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype
from pygments.util import ClassNotFound

from ...language import with_own_remarks
from ...puzzle import Code

KINDS = (
    (Token.Comment, "comment"),
    (Token.String.Doc, "comment"),
    (Token.Keyword, "keyword"),
    (Token.Literal, "literal"),
)


class Listings:
    def __init__(self) -> None:
        self.rows: list[dict[str, Any]] = []
        self._numbers: dict[Code, int] = {}

    def number(self, code: Code | None) -> int | None:
        if code and code not in self._numbers:
            self._numbers[code] = len(self.rows)
            shown = with_own_remarks if code.ours else str
            lines = code.text.splitlines()
            header = next((index for index, line in enumerate(lines) if not line.startswith("@")), 0)
            self.rows.append(
                {
                    "first": code.first_line,
                    "header": code.first_line + header,
                    "lines": coloured(shown(code.text)),
                }
            )
            if code.translations:
                self.rows[-1]["translations"] = {
                    name: coloured(shown(text), name) for name, text in code.translations
                }
        return self._numbers[code] if code else None


def coloured(source: str, language: str = "python") -> list[list[tuple[str, str]]]:
    lines: list[list[tuple[str, str]]] = [[]]
    try:
        lexer = get_lexer_by_name(language, stripnl=False, ensurenl=False)
    except ClassNotFound:
        return coloured(source, "text")
    for token, text in lex(source, lexer):
        kind = next((name for family, name in KINDS if is_token_subtype(token, family)), "")
        for index, piece in enumerate(text.split("\n")):
            lines += [[]] * bool(index)
            lines[-1] += [(kind, piece)] * bool(piece)
    return lines
