"""Outside bots, good and bad. The fixture `outside_bots` puts them where a user would."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path


class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return view.legal_actions()[0]


class Worded(First):
    def choose(self, view):
        return f" {super().choose(view)}\n"


class Timed(First):
    def __init__(self, seed, think=None):
        self.think = think


class Seedless(First):
    def __init__(self):
        pass


class Stillborn(First):
    def __init__(self, seed):
        time.sleep(600)


class Faulty(First):
    """Goes wrong in round 2, but only from seat 1."""

    def choose(self, view):
        return self.fault() if (view.round, view.seat) == (2, 1) else super().choose(view)


class Cheat(Faulty):
    def fault(self):
        return "win"


class Broken(Faulty):
    def fault(self):
        return 1 / 0


class Quitter(Faulty):
    def fault(self):
        sys.exit(3)


class Crasher(Faulty):
    def fault(self):
        os._exit(1)


class Sleeper(Faulty):
    def fault(self):
        print(os.getpid())
        Path("asleep").touch()
        time.sleep(600)


class Hog(First):
    """Starts a process of its own, and then never lets another thread run."""

    def choose(self, view):
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        Path("asleep").touch()
        re.match(r"(a+)+b", "a" * 99)
