"""Scripts that fit the shipped weights. They need NumPy: `pip install -e ".[train]"`."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # more threads round differently, and the games then diverge
