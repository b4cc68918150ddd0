"""Prints the first side's wins in plain fights, in the forecast as it is shown, and in a long one.

The one that is shown must be within LIMIT points. It has a sampling error of about a point,
which the long one tells from a bias.
"""

import sys

from karczma.app.fight.simulation.forecast import GAMES
from karczma_tools.forecast.comparing import forecast, played_plainly
from karczma_tools.forecast.encounters import ENCOUNTERS

LIMIT, LONG = 3, 20_000
fights, *names = sys.argv[1:] or ["5000"]
gaps = []
print(f"{'':18}{'plain':>7}{'shown':>7}{'long':>7}{'gap':>6}{'widest gap in falls':>21}")
for name in names or ENCOUNTERS:
    fight = ENCOUNTERS[name]()
    plain, shown, long = played_plainly(fight, int(fights)), forecast(fight, GAMES), forecast(fight, LONG)
    gaps.append(abs(plain.wins - shown.wins))
    falls = max(abs(one - other) for one, other in zip(plain.fell, long.fell, strict=True))
    print(
        f"{name:18}{plain.wins:7.1f}{shown.wins:7.1f}{long.wins:7.1f}{gaps[-1]:6.1f}{falls:21.1f}", flush=True
    )
sys.exit(max(gaps) > LIMIT)
