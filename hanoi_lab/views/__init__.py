"""Ways to see a Run: as text, in matplotlib (`plots`) and in the browser (`widgets`)."""
