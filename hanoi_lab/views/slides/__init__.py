"""A notebook as slides in one HTML file, with every board alive."""

from .deck import save_slides

__all__ = ["save_slides"]
