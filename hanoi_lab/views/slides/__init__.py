"""A notebook as slides in one HTML file, with every board alive."""

from .deck import Deck, save_slides

__all__ = ["Deck", "save_slides"]
