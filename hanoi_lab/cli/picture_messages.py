"""What `hanoi-lab show` and `hanoi-lab export` say."""

RULES_HELP = "One of {names}; or permitted moves, such as AB,BC,CA; or pegs, such as ABCD. Default: classic."
UNKNOWN_RULES = (
    "There are no rules {text!r}. Use a name ({names}), "
    "permitted moves such as AB,BC,CA, or pegs such as ABCD."
)
