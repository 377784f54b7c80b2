"""Turn a dead server's exit code and log into a cause and a cure."""

import re

# SIGILL and SIGKILL as `subprocess` reports them, and Windows' illegal-instruction status.
_ILLEGAL_INSTRUCTION = (-4, 0xC000001D)
_KILLED = -9
_OUT_OF_MEMORY = re.compile(
    r"failed to allocate|unable to allocate|cannot allocate|bad_alloc|out of memory", re.I
)
_LOG_PREFIX = re.compile(r"^(?:[\d.]+ )?[EWI] +")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")

_USE_ENDPOINT = "pass --model and --base-url for a hosted model"
_FREE_MEMORY = "Close other programs, or use a smaller model such as --model local:360m."


def diagnose(code: int, log: str, path: str) -> str:
    """One or two sentences that follow "the model did not load: "."""
    if code in _ILLEGAL_INSTRUCTION:
        return (
            f"this processor lacks instructions that llama.cpp needs (AVX2 on x86). Instead, {_USE_ENDPOINT}."
        )
    if "libgomp" in log and "ImportError" in log:
        return "libgomp.so.1 is missing. Install it with `apt install libgomp1` or `dnf install libgomp`."
    if code == _KILLED:
        return f"the system killed it, most likely for lack of memory. {_FREE_MEMORY}"
    lines = [_LOG_PREFIX.sub("", line).strip().rstrip(".") for line in _COLOUR.sub("", log).splitlines()]
    lines = [line for line in lines if line]
    if line := next(filter(_OUT_OF_MEMORY.search, lines), None):
        return f"there is not enough memory ({line}). {_FREE_MEMORY}"
    if lines and lines[-1].startswith(("ImportError", "ModuleNotFoundError")):
        return f"{lines[-1]}. Run `pip install --force-reinstall xllamacpp`, or {_USE_ENDPOINT}."
    # The first complaint is the cause. The later ones only say that loading failed.
    if line := next((line for line in lines if re.search("gguf_|error loading model", line)), None):
        return (
            f"{line}. If {path} is damaged, delete it and fetch it again. "
            "If its architecture is new, run `pip install --upgrade xllamacpp`."
        )
    cause = next((line for line in lines if re.search("error|failed", line, re.I)), f"exit code {code}")
    return f"{cause}. Run the command again, or {_USE_ENDPOINT}."
