"""`fieldsheet`, with dice that fall the same way in every run: `python seeded.py SEED serve …`"""

import random
import secrets
import sys

if __name__ == "__main__":
    del sys.path[0]  # or the tests' folders would hide the project's packages of the same names
    seed = sys.argv.pop(1)
    dice = random.Random(seed)
    secrets.SystemRandom = lambda: dice
    if "--demo" in sys.argv:  # ids break ties in lists; after a restart they must not come round again
        secrets.randbits = random.Random(seed).getrandbits

    from fieldsheet.cli import main

    sys.exit(main())
