"""Plays an expedition through the page's protocol."""

from functools import cache

from karczma.scoundrel.expedition.journey import Charter
from karczma_tools.scoundrel.bot import play_expedition
from tests.app.scoundrel.player import Player

# Seeds on which the bot wins and loses, as the knight at the first rank.
WON, LOST = "a", "d"


@cache
def bot_moves(seed, hero="knight", rank=1):
    """Each floor's moves, with the boon that follows them."""
    end = play_expedition(Charter(seed, hero, rank))
    boons = [[boon.name] for boon in end.boons] + [[]]
    return [[*map(str, game.history), *boon] for game, boon in zip(end.floors, boons, strict=True)]


class Explorer(Player):
    prefix = "scoundrel.expedition"

    def start(self, seed="", hero="knight", rank=1, **plan):
        self.view = self.ask("play.start", plan={"seed": seed, "hero": hero, "rank": str(rank), **plan})[
            "view"
        ]
        return self.view

    def follow_bot(self):
        return self.play(*(move for floor in bot_moves(**self.view["game"]["charter"]) for move in floor))
