"""What a C, C++ or Java file needs before it can run here. Every line keeps its number."""

import re
import sys
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...puzzle import Peg
from ..names import jobs, named
from ..printed import natural_order, seated

# Headers, pauses and redirections that tie a program to its author's machine, and have no part in its moves.
ELSEWHERE = re.compile(
    r'(?i:#[ \t]*include[ \t]*[<"](?:\w?conio\d?|windows|dos|process|stdafx|pch|tchar)\.h[>"])'
    r"|(?:^|(?<=[;{})]))[ \t]*(?:_?getche?|clrscr|Sleep|delay|SetConsole\w+|freopen) ?\([^;\n]*\)(?=;)"
    r"|(?<=\bscanf)_s\b|(?<=\bprintf)_s\b",
    re.MULTILINE,
)
KEY_KEPT = re.compile(r"(?<==)[ \t]*_?getche? ?\(\)")
NEXT_KEY = '({ char key = 0; scanf(" %c", &key); key; })'
BUFFER_SIZE = re.compile(r", ?(?:\d+|sizeof ?\(\w+\))(?= ?[,)])")
OLD_MAIN = re.compile(r"\bvoid[ \t]+main\b|\bint _tmain ?\(.*?\)")

LABELLED = re.compile(r"""\b(\w+) *= *['"](\w)['"]""")
FIRST_CALL = re.compile(r"\((?: ?\w+ ?,)+ ?\w+ ?\)")  # a smaller call has `n - 1`, and a definition has types
SET = r"\b{0} *=(?!=)|(?:&|>>) *{0}\b"

RETURNS_MOVES = re.compile(r"(?:vector ?< ?(?:std::)?vector ?< ?int ?> ?>|int ?\[\] ?\[\])\s*$")
FUNCTION = re.compile(r"(?<=[;{}\n])([^;{}()\n]*?)\b(?!(?:if|while|switch)\b)(\w+)\s*\(([^(){};]*)\)\s*\{")
PARAMETER = re.compile(r"\s*(?:const |final )?(?:std::)?(int|long|char ?\*|char|[Ss]tring)[ &]*(\w+)\s*")
MAINS = {
    "cc": '\n#include <stdio.h>\nint main() {{ int n; scanf("%d", &n); {call}; return 0; }}\n',
    "javac": " public static void main(String[] none) throws Exception "
    "{{ int n = new java.util.Scanner(System.in).nextInt(); {call}; }} ",
}
EACH_PRINTED = {
    "c++": 'for (auto move : {}) printf("%d -> %d\\n", move.at(0), move.at(1))',
    "javac": 'for (int[] move : {}) System.out.println(move[0] + " -> " + move[1])',
}


def portable(source: str, compiler: str) -> str:
    """Without what only Visual Studio or Turbo C would take."""
    if compiler == "javac" or sys.platform == "win32":
        return source
    source = re.sub(r"\bscanf_s\b[^;\n]*", lambda call: BUFFER_SIZE.sub("", call[0]), source)
    if compiler == "c++":
        source = OLD_MAIN.sub(lambda main: "int main" + "()" * main[0].endswith(")"), source)
    return ELSEWHERE.sub("", KEY_KEPT.sub(NEXT_KEY, source))


def own_target(source: str, code: str) -> Peg | None:
    """As in `char from = 'A', to = 'B', via = 'C';`, if they are set only there, and handed over once."""
    found = {each[1]: each[2] for each in LABELLED.finditer(source) if code[each.start()] != " "}
    job = jobs(list(found))
    names = [name for role in ("source", "spare", "target") if (name := named(job, role))]
    set_once = all(len(re.findall(SET.format(name), code)) == 1 for name in names)
    calls = [each for each in FIRST_CALL.findall(code) if {*names} <= {*re.findall(r"\w+", each)}]
    labels = [found[name] for name in names]
    order = natural_order(labels, 3) if len(labels) == 3 and set_once and len(calls) == 1 else None
    return seated(order, labels[0], "ABC")[labels[2]] if order else None


class Driven(NamedTuple):
    source: str
    call: str
    target: str | None  # where the parameters' names say that the tower should end


def with_a_main(source: str, code: str, compiler: str) -> Iterator[Driven]:
    """For each function that can be called with nothing set up. `code` has no comments or strings."""
    functions = list(FUNCTION.finditer(f"\n{code}"))
    for found, end in zip(functions, [*(each.start() for each in functions[1:]), None], strict=False):
        name, matches = found[2], [PARAMETER.fullmatch(each) for each in found[3].split(",")]
        kinds = {each[2]: each[1] for each in matches if each}
        recursive = re.search(rf"\b{name}\s*\(", code[found.end() - 1 : end])
        if not (all(matches) and {"int", "long"} & {*kinds.values()}):
            continue
        if len(kinds) == 1 and RETURNS_MOVES.search(found[1]):  # as an online judge asks for them
            call, statement = f"{name}(n)", EACH_PRINTED["javac" if compiler == "javac" else "c++"]
        elif len(kinds) in (3, 4) and recursive:
            call, statement = f"{name}({', '.join(_arguments(kinds))})", "{}"
        else:
            continue
        before, target = code[: found.start()], "C" if named(jobs(list(kinds)), "target") else None
        classes = re.findall(r"\b(?:class|struct)\s+(\w+)", before)
        owner = f"{classes[-1]}()." if classes and before.count("{") > before.count("}") else ""
        if compiler == "javac":
            made = statement.format(call if "static" in found[1] else f"new {owner}{call}")
            at = max(map(before.rfind, ";{}")) + 1
            yield Driven(source[:at] + MAINS[compiler].format(call=made) + source[at:], call, target)
        else:
            yield Driven(source + MAINS["cc"].format(call=statement.format(owner + call)), call, target)


def _arguments(kinds: Mapping[str, str]) -> list[str]:
    """The count and a label for each peg, from the parameters' names and types."""
    job, rank = jobs(list(kinds)), {"source": 0, "target": 2}
    numbers = [each for each in kinds if kinds[each] in ("int", "long")]
    count = next((each for each in numbers if job.get(each) == "count"), numbers[0])
    pegs = sorted((each for each in kinds if each != count), key=lambda each: rank.get(job.get(each, ""), 1))
    values = {count: "n"}
    for peg, label in zip(pegs, "ABC" if len(pegs) == 3 else "AC", strict=True):
        quote = "'" if kinds[peg] == "char" else '"'
        values[peg] = str(" ABC".index(label)) if peg in numbers else f"{quote}{label}{quote}"
    return [values[each] for each in kinds]
