"""Pictures of a Run, in matplotlib."""
