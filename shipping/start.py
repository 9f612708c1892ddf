"""Where an app begins. Its workers are the same program, started again with an argument."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()

    from main import main

    sys.exit(main())
