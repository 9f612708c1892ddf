"""Scripts that train the shipped weights. Their plots need Matplotlib: `pip install -e ".[train]"`."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a core does more as one of `--jobs`
