"""Prints the first side's wins both ways, and exits with 1 if they are ever more than LIMIT points apart."""

import sys

from karczma.app.fight.simulation.forecast import GAMES
from karczma_tools.forecast.comparing import forecast, played_plainly
from karczma_tools.forecast.encounters import ENCOUNTERS

LIMIT = 3
fights, *names = sys.argv[1:] or ["5000"]
gaps = []
print(f"{'':18}{'plain':>7}{'forecast':>10}{'gap':>6}{'widest gap in falls':>21}")
for name in names or ENCOUNTERS:
    fight = ENCOUNTERS[name]()
    plain, fast = played_plainly(fight, int(fights)), forecast(fight, GAMES)
    gaps.append(abs(plain.wins - fast.wins))
    falls = max(abs(one - other) for one, other in zip(plain.fell, fast.fell, strict=True))
    print(f"{name:18}{plain.wins:7.1f}{fast.wins:10.1f}{gaps[-1]:6.1f}{falls:21.1f}", flush=True)
sys.exit(max(gaps) > LIMIT)
