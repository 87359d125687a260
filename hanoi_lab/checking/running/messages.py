"""How a run can end badly."""

CUT_OFF = {
    "depth": "The calls go deeper and deeper and never come back, so I stopped them.",
    "steps": "It was still running at {place} long after it should have finished, so I stopped it.",
    "output": "It keeps on printing at {place}, so I stopped it.",
    "sleep": "It goes to sleep for a long time at {place}, so I stopped it.",
    "input": "It waits for input() at {place}, and nobody can type while it is checked. "
    "Ask for input outside the function, and pass the answer in.",
    "exit": "It calls exit() at {place}, which would end the whole program. Use return to end a call.",
}
ERROR = "It stops at {place} with {name}: {text}"
BAD_CALL = "It cannot be called like that. {name}: {text}"
LINE = "line {line}"
LINE_AND_CODE = "line {line} (`{code}`)"
SOMEWHERE = "some point"
