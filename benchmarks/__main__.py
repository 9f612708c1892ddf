"""A quick version of every benchmark: python -m benchmarks"""

from importlib import import_module

# Each has a `main()` that takes no arguments, prints its figures and writes no file.
MODULES = [
    "engine",
    "gizmos_rules",
    "eletrika_bots",
    "strength",
    "eletrika_scaling",
    "eletrika_balance",
    "coach",
    "storage",
    "frames",
    "footprint",
    "mix",
    "soak",
    "monkey",
]

if __name__ == "__main__":
    for name in MODULES:
        print(f"\n# {name}\n", flush=True)
        import_module(f"benchmarks.{name}").main()
