"""What a learner has done, kept so that running a cell again does not undo it."""

from typing import Any, NamedTuple


class Memory:
    """Lasts as long as the kernel. A lesson's Progress is a Memory that also has a file."""

    def __init__(self) -> None:
        self._kept: dict[str, dict[str, Any]] = {}

    def recall(self, kind: str) -> dict[str, Any]:
        return self._kept.get(kind, {})

    def keep(self, kind: str, name: str, value: object) -> None:
        self._kept.setdefault(kind, {})[name] = value

    def notice(self) -> str:
        """Anything that the learner has to be told about it, once."""
        return ""


class Entry(NamedTuple):
    """One thing in a Memory."""

    memory: Memory
    kind: str
    name: str

    def recall(self, otherwise: Any = None) -> Any:
        return self.memory.recall(self.kind).get(self.name, otherwise)

    def keep(self, value: object) -> None:
        self.memory.keep(self.kind, self.name, value)
