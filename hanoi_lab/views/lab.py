"""JupyterLab's own menus, in the language that is spoken."""

from typing import Any

from ..language import ENGLISH, language, locale_of
from .messages import MENUS


def lab_settings() -> dict[str, Any]:
    """Defaults that choose its language pack. The pack for zh-TW leaves the menu bar itself in English."""
    if language() == ENGLISH:
        return {}
    menus = [{"id": f"jp-mainmenu-{name}", "label": str(label)} for name, label in MENUS.items()]
    return {
        "@jupyterlab/translation-extension:plugin": {"locale": locale_of(language())},
        "@jupyterlab/mainmenu-extension:plugin": {"menus": menus},
    }
