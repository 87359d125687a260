"""What a C, C++ or Java file needs before it can run here. Every line keeps its number."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from ..names import jobs, named

# Headers, pauses and redirections that tie a program to its author's machine, and have no part in its moves.
ELSEWHERE = re.compile(
    r'(?i:#[ \t]*include[ \t]*[<"](?:conio|windows|dos|process|stdafx|pch|tchar)\.h[>"])'
    r"|(?:^|(?<=[;{})]))[ \t]*(?:_?getche?|clrscr|Sleep|delay|SetConsole\w+|freopen) ?\([^;\n]*\)(?=;)"
    r"|(?<=\bscanf)_s\b|(?<=\bprintf)_s\b",
    re.MULTILINE,
)
KEY_KEPT = re.compile(r"(?<==)[ \t]*_?getche? ?\(\)")
NEXT_KEY = '({ char key = 0; scanf(" %c", &key); key; })'
BUFFER_SIZE = re.compile(r", ?(?:\d+|sizeof ?\(\w+\))(?= ?[,)])")
OLD_MAIN = re.compile(r"\bvoid[ \t]+main\b|\bint _tmain ?\(.*?\)")

FUNCTION = re.compile(r"(?<=[;{}\n])([^;{}()\n]*?)\b(?!(?:if|while|switch)\b)(\w+)\s*\(([^(){};]*)\)\s*\{")
PARAMETER = re.compile(r"\s*(?:const |final )?(?:std::)?(int|long|char ?\*|char|[Ss]tring)[ &]*(\w+)\s*")
MAINS = {
    "cc": '\n#include <stdio.h>\nint main() {{ int n; scanf("%d", &n); {call}; return 0; }}\n',
    "javac": " public static void main(String[] none) throws Exception "
    "{{ int n = new java.util.Scanner(System.in).nextInt(); {call}; }} ",
}


def portable(source: str, compiler: str) -> str:
    """Without what only Visual Studio or Turbo C would take."""
    if compiler == "javac" or sys.platform == "win32":
        return source
    source = re.sub(r"\bscanf_s\b[^;\n]*", lambda call: BUFFER_SIZE.sub("", call[0]), source)
    if compiler == "c++":
        source = OLD_MAIN.sub(lambda main: "int main" + "()" * main[0].endswith(")"), source)
    return ELSEWHERE.sub("", KEY_KEPT.sub(NEXT_KEY, source))


class Driven(NamedTuple):
    source: str
    call: str
    target: str | None  # where the parameters' names say that the tower should end


def with_a_main(source: str, code: str, compiler: str) -> Iterator[Driven]:
    """For each recursive function that takes just a count and pegs. `code` has no comments or strings."""
    functions = list(FUNCTION.finditer(f"\n{code}"))
    for found, end in zip(functions, [*(each.start() for each in functions[1:]), None], strict=False):
        name, matches = found[2], [PARAMETER.fullmatch(each) for each in found[3].split(",")]
        kinds = {each[2]: each[1] for each in matches if each}
        job = jobs(list(kinds))
        numbers = [each for each in kinds if kinds[each] in ("int", "long")]
        body = code[found.end() - 1 : end]
        if not (all(matches) and len(kinds) in (3, 4) and numbers and re.search(rf"\b{name}\s*\(", body)):
            continue
        count = next((each for each in numbers if job.get(each) == "count"), numbers[0])
        rank = {"source": 0, "target": 2}
        pegs = sorted(
            (each for each in kinds if each != count), key=lambda each: rank.get(job.get(each, ""), 1)
        )
        values = {count: "n"}
        for peg, label in zip(pegs, "ABC" if len(pegs) == 3 else "AC", strict=True):
            quote = "'" if kinds[peg] == "char" else '"'
            values[peg] = str(" ABC".index(label)) if peg in numbers else f"{quote}{label}{quote}"
        call = f"{name}({', '.join(values[each] for each in kinds)})"
        before, target = code[: found.start()], "C" if named(job, "target") else None
        classes = re.findall(r"\b(?:class|struct)\s+(\w+)", before)
        owner = f"{classes[-1]}()." if classes and before.count("{") > before.count("}") else ""
        if compiler == "javac":
            main = MAINS[compiler].format(call=call if "static" in found[1] else f"new {owner}{call}")
            at = max(map(before.rfind, ";{}")) + 1
            yield Driven(source[:at] + main + source[at:], call, target)
        else:
            yield Driven(source + MAINS["cc"].format(call=owner + call), call, target)
