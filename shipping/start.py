"""Where an app begins. Its workers are the same program, started again with an argument."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()

    if sys.argv[1:2] == ["--imports"]:  # the build's check that nothing was left out
        for module in sys.argv[2:]:
            __import__(module)
        sys.exit()

    from main import main

    sys.exit(main())
