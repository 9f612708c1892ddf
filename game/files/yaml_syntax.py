"""What the YAML parser refuses or would misread, in words for whoever typed the file."""

import re
from collections.abc import Sequence

import yaml

from game.core.errors import BadInput, refusal
from game.core.problems import Problem, fault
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
# A whole key or value between the quotes that a word processor puts in the place of straight ones.
CURLY = re.compile(r"(?<![^\s\[{,])(?:[“„][^“”]*[”“]|‘[^‘]*?’|«[^«»]*»)(?=\s*(?:[,:\]}#]|$))")
# A value that begins with a quote, and goes on after the one that closes it.
ENDED_EARLY = re.compile(r"""( *(?:- +)?(?:[\w-]+: +)?)((['"])(?:(?!\3).)*\3 *[^\s#:'"].*)""")


class Slip(Exception):
    """A mistake whose cure is plain. With its line mended, the rest of the file can be checked too."""

    def __init__(self, key: str, line: int, mended: str) -> None:
        self.key, self.line, self.mended = key, line, mended


def straightened(lines: Sequence[str], number: int) -> Slip:
    def straight(found: re.Match[str]) -> str:
        return "'" + found[0][1:-1].replace("'", "''") + "'"

    return Slip("yaml.curly_quotes", number, CURLY.sub(straight, lines[number - 1]))


def syntax_error(error: yaml.YAMLError, lines: Sequence[str], file: str) -> BadInput | Slip:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        number = next((n for n, line in enumerate(lines, 1) if not line.expandtabs().isprintable()), 1)
        return refusal(file, fault("yaml.control"), number)
    number, column = min(error.problem_mark.line + 1, len(lines)), error.problem_mark.column
    line, problem = lines[number - 1], str(error.problem)
    if "nesting depth" in problem:  # the parser looks ahead, and may notice first
        return past_limit("nesting", DEEPEST_NESTING, Place(file, number))
    if line.startswith("```"):
        return refusal(file, fault("yaml.fence"), number)
    if "\t" in line:
        indented = (n for n, each in enumerate(lines, 1) if n > number and each.lstrip(" ").startswith("\t"))
        return BadInput(*(Problem(fault("yaml.tab"), file, n) for n in (number, *indented)))
    if any(found.start() < column < found.end() for found in CURLY.finditer(line)):
        return straightened(lines, number)
    if line[column : column + 1] == ":" and re.search(r": +[^\s'\"]", line[:column]):
        return Slip("yaml.colon", number, f"{line[:column]};{line[column + 1 :]}")
    if quoted := ENDED_EARLY.fullmatch(line):
        return Slip("yaml.inner_quote", number, quoted[1] + "'" + quoted[2].replace("'", "''") + "'")
    key = next((key for key, signs in CAUSES.items() if any(sign in problem for sign in signs)), "other")
    start = error.context_mark.line + 1 if error.context_mark else number
    return refusal(file, fault("yaml.invalid", cause=fault(f"yaml.cause.{key}", start=start)), number)
