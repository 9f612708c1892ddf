"""What the YAML parser refuses, in words for whoever typed the file."""

from collections.abc import Sequence

import yaml

from game.core.errors import BadInput, refusal
from game.core.problems import fault
from game.files.documents import Place
from game.files.limits import DEEPEST_NESTING, past_limit

# The parser's errors have no codes. These are parts of its messages, in C and in Python, by our phrase.
CAUSES = {
    "no_colon": ("expected ':'",),
    "open_list": ("expected ',' or ']'",),
    "open_braces": ("expected ',' or '}'",),
    "open_quote": ("unexpected end of stream", "unexpected document"),
    "backslash": ("escape", "hexdecimal"),
    "reserved_sign": ("cannot start any token", "expected alphabetic", "comment or line break"),
    "misaligned": ("expected key", "expected <block end>", "expected '-'", "are not allowed"),
}


def syntax_error(error: yaml.YAMLError, lines: Sequence[str], file: str) -> BadInput:
    if not isinstance(error, yaml.MarkedYAMLError):
        number = next((n for n, line in enumerate(lines, 1) if not line.expandtabs().isprintable()), 1)
        return refusal(file, fault("yaml.control"), number)
    number = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    line, problem = lines[number - 1], str(error.problem)
    if "nesting depth" in problem:  # the parser looks ahead, and may notice first
        return past_limit("nesting", DEEPEST_NESTING, Place(file, number))
    if line.startswith("```"):
        return refusal(file, fault("yaml.fence"), number)
    if "\t" in line:
        return refusal(file, fault("yaml.tab"), number)
    key = next((key for key, signs in CAUSES.items() if any(sign in problem for sign in signs)), "other")
    start = error.context_mark.line + 1 if error.context_mark else number
    return refusal(file, fault("yaml.invalid", cause=fault(f"yaml.cause.{key}", start=start)), number)
