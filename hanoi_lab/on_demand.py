"""Names that a package imports only when they are first used, so that a lesson starts quickly."""

from collections.abc import Callable
from importlib import import_module


def on_demand(package: str, homes: dict[str, tuple[str, ...]]) -> Callable[[str], object]:
    """A `__getattr__` for the package. `homes` gives the names that each of its modules holds."""

    def find(name: str) -> object:
        for module, names in homes.items():
            if name in names:
                return getattr(import_module(module, package), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
