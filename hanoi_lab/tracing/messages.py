"""How a run can end badly, and why a recursion goes wrong. A cause ends in a question, not in the answer."""

from ..language import _

STOPPED = {
    "depth": _("The calls went {depth} deep, which is as far as I follow them, so I stopped them."),
    "steps": _("It was still running at {place} after as many steps as I follow, so I stopped it."),
    "output": _("It keeps on printing at {place}, so I stopped it."),
    "memory": _("It takes more and more memory at {place}, so I stopped it."),
    "sleep": _("It goes to sleep for a long time at {place}, so I stopped it."),
    "input": _(
        "It waits for input() at {place}, and nobody can type while it is checked. "
        "Ask for input outside the function, and pass the answer in."
    ),
    "nested": _(
        "It starts another check of itself at {place}, so I stopped it. Is that line indented too far?"
    ),
    "exit": _("It calls exit() at {place}, which would end the whole program. Use return to end a call."),
}
ENDLESS = {
    "depth": _("The calls go deeper and deeper and never come back, so I stopped them."),
    "steps": _("It was still running at {place} long after it should have finished, so I stopped it."),
}
ERROR = _("It stops at {place} with {error}.")
BAD_CALL = _("It cannot be called like that. {error}.")
LINE = _("line {line}")
LINE_AND_CODE = _("line {line} (`{code}`)")
SOMEWHERE = _("some point")

EMPTY_BODY = _("Put your own code in place of each `...` or `pass`, then check it again.")
GAP = _("There is still a `...` on line {line}. Put your own work there, or delete it.")

MISSING_BASE_CASE = _(
    "The calls go `{first}`, `{second}`, `{third}`, `{fourth}` and on, and nothing stops them. "
    "Which case is too small to need a smaller call?"
)
NOTHING_LEFT = _(
    "`{caller}` calls `{call}`, which has nothing left to work on, and yet goes on like the calls before it. "
    "Which case is too small to need a smaller call?"
)
STEPPED_OVER = _(
    "The calls go from `{caller}` to `{call}`, and so step over the value that line {line} tests for. "
    "Which other values must the base case catch?"
)
BEGINS_PAST = _(
    "`{call}` is already below the value that line {line} tests for, and goes on to `{next}`. "
    "Which other values must the base case catch?"
)
FALLS_THROUGH = _(
    "`{call}` takes its base case on line {line}, then carries on into the lines below. "
    "What should happen once the base case is done?"
)
DOES_NOT_SHRINK = _(
    "On line {line}, `{caller}` calls `{call}`, which is no nearer to the end. "
    "What has to get smaller with each call?"
)
NONE_USED = _(
    "`{call}` ends on line {line} and returns `None`, which `{caller}` then tries to use. "
    "How does a call hand its answer back?"
)
BASE_CASE_NONE = _(
    "`{call}` returns `None`, which `{caller}` then tries to use. What is the answer for that smallest case?"
)
MISSING_RETURN = _(
    "`{smaller}` returns `{value}` to `{call}`, which then ends on line {line} with no `return`, "
    "and so gives `None`. How does a call hand its answer back?"
)
NONE_HANDED_ON = _(
    "`{call}` ends on line {line} with no `return`, and so gives `None`, which `{caller}` hands on. "
    "How does a call hand its answer back?"
)
NO_RETURN = _("It ends on line {line} without reaching a `return`.")
RESULT_DISCARDED = _(
    "On line {line}, `{call}` returns `{value}`, and `{caller}` does not keep it. "
    "Where should that result go?"
)
LEFT_OVER = _("`{call}` gives `{first}`, but called a second time it gives `{second}`.")
LEFT_OVER_PRINTS = _("Called a second time, `{call}` prints something else.")
SHARED_DEFAULT = _(
    "Python makes the default for `{name}` only once, so all calls share it, and it stays as they leave it. "
    "How could each run start with one of its own?"
)
SHARED_GLOBAL = _("All calls share `{name}`, and it stays as they leave it. How could each run start afresh?")
OVERWRITTEN = _(
    "`{call}` sets `{name}` to `{before}`, but all calls share that variable: "
    "after `{smaller}` it is `{after}`. How could each call have its own?"
)
SAME_LIST = _(
    "The result of `{call}` holds one and the same list several times, since all calls share `{name}` "
    "and go on changing it. What would keep the list as it is at that moment?"
)
