import sys

from karczma.cli import main

sys.exit(main())
