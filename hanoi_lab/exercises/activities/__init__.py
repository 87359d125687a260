"""Hands-on widgets that belong to a single lesson."""

from .frames import Frames
from .rings import Rings
from .seating import Seating
from .walk import Walk

__all__ = ["Frames", "Rings", "Seating", "Walk"]
