"""What the pictures say."""

BAD_WIDTH = "The width is in pixels, from {least} to {most:,}, not {width}."
NOT_AXES = "ax= takes one matplotlib Axes, such as the ax from `fig, ax = plt.subplots()`, not {kind}."
