"""Whatever is done to a file, it loads or is refused with a line for each problem, which names it."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.check import check
from game.storage.recovery import rescues

V1 = Path(__file__).parents[2] / "released" / "v1"
SAMPLES = [
    "records/eletrika-mid-turn.json",
    "records/gizmos-mid-turn.json",
    "components/great-lakes/set.yaml",
    "components/quick-sparks/set.yaml",
    "settings.json",
]
VALUES = ["null", "true", "-1", "0", "99999", "1.5", "NaN", '""', '"a\\nb"', '"\\ud800"', "[]", "[[]]", "{}"]
SIGNS = ["", "\0", "\t", "\n", '"', ":", ",", "]", "}", "*a", "&a ", "#", "é", "\u2028"]
TOKEN = re.compile(r'"[^"]*"|\[[^\[\]]*\]|\{[^{}]*\}|[\w-]+')


@pytest.mark.parametrize("sample", SAMPLES)
@settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(rng=st.randoms(use_true_random=True), new=st.sampled_from(VALUES + SIGNS), cut=st.booleans())
def test_a_mutated_file_loads_or_is_refused_cleanly(tmp_path, sample, rng, new, cut):
    text = (V1 / sample).read_text(encoding="utf-8")
    line = rng.choice([line for line in re.finditer(".+", text) if TOKEN.search(line[0])])
    token = rng.choice(list(TOKEN.finditer(text, *line.span())))
    rest = "" if cut and new in SIGNS else text[token.end() :]
    (path := tmp_path / Path(sample).name).write_text(text[: token.start()] + new + rest, encoding="utf-8")

    verdicts = list(check([path]))
    assert {(each.line.startswith(str(path)), len(each.line.splitlines())) for each in verdicts} == {
        (True, 1)
    }
    assert all(rescue.match.is_over or rescue.match.state.legal_actions() for rescue in rescues(path))
