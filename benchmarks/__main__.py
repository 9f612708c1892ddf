"""A quick version of every benchmark: python -m benchmarks"""

import subprocess
import sys
from time import monotonic

# Each has a `main()` that takes no arguments, prints its figures and writes no file.
MODULES = [
    "engine",
    "gizmos_rules",
    "eletrika_bots",
    "strength",
    "eletrika_scaling",
    "eletrika_balance",
    "coach",
    "lessons",
    "solo",
    "challenges",
    "crowded",
    "storage",
    "editing",
    "frames",
    "footprint",
    "mix",
    "soak",
    "net_soak",
    "net_load",
    "monkey",
]

if __name__ == "__main__":
    began = monotonic()
    for name in MODULES:
        print(f"\n# {name} (at {monotonic() - began:.0f} s)\n", flush=True)
        # In a process of its own, so that none inherits the memory or the caches of another.
        subprocess.run([sys.executable, "-c", f"from benchmarks.{name} import main; main()"], check=True)
    print(f"\nAll took {monotonic() - began:.0f} s.")
