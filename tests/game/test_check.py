from data import FOLDER
from game.check import check


def test_shipped_weights_pass_and_a_short_row_is_named(tmp_path):
    assert [verdict.is_good for verdict in check(sorted((FOLDER / "weights").iterdir()))] == [True, True]
    (tmp_path / "weights").mkdir()
    (tmp_path / "weights" / "mine.yaml").write_text("bias: 1 -2 3\noutput: 4 5\n")
    (verdict,) = check([tmp_path / "weights" / "mine.yaml"])
    assert "line 2: output: found '4 5', but expected 3 whole numbers" in verdict.line
