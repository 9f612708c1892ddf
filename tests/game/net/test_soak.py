import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_games_between_processes_survive_cuts_and_kills():
    script = "from benchmarks.net_soak import main; main([1, 2])"  # Gizmos at a server, Eletrika at a window
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[3], capture_output=True, text=True
    )
    assert done.stdout.startswith("2 games ended with one record each"), done.stderr
