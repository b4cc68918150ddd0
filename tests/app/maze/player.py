"""A person at the maze's table, through the real protocol."""

from karczma.app.links import bytes_to_link
from karczma.app.maze.records import SESSIONS
from karczma.maze.board.grid import CENTRE, CROSSROADS
from karczma.maze.board.tiles import Chest, Plain
from karczma.maze.bots import decide
from karczma.maze.rules.state import Seat, new_state
from karczma.maze.saves.packing import pack_state
from karczma.maze.settings import DEFAULT_SETTINGS


def entrant(hero, bot=None, name=""):
    return {"name": name, "hero": hero, "bot": bot}


def open_game(*seats, chests=1, settings=DEFAULT_SETTINGS):
    """Round 2 on a board of plain crossroads, with full energy: a test lays on it what it needs."""
    game = new_state(
        "open", [Seat(*seat.split(":")) for seat in seats or ("warrior", "mage")], chests, settings
    )
    position = game.position
    position.chest, position.anchor_turns = CENTRE, 0
    position.tiles = [(Chest if cell == position.chest else Plain)(cell, CROSSROADS) for cell in range(77)]
    position.round, position.steps = 2, position.settings.steps
    for player in position.players:
        player.energy, player.cooldown = position.settings.max_energy, 0
    return game


class Player:
    def __init__(self, client):
        self.client = client
        self.view = None
        self.events = []

    @property
    def game(self):
        return self.view["game"]

    def ask(self, op, **args):
        return self.client.call(f"maze.{op}", **{"stamp": self.view["stamp"] if self.view else "", **args})

    def send(self, op, **args):
        return self.take(f"play.{op}", **args)

    def take(self, op, **args):
        """Any operation that answers with the view."""
        reply = self.ask(op, **args)
        self.view, self.events = reply["view"], reply["events"]
        return self

    def unshelve(self):
        return self.take("shelf.resume", key=self.ask("shelf.games")[0]["key"])

    def start(self, *entrants, seed="labirynt", chests=1, **more):
        entrants = entrants or (entrant("warrior"), entrant("mage"))
        return self.send("start", entrants=entrants, seed=seed, chests=chests, **more)

    def load(self, game):
        return self.send("follow", save=bytes_to_link(pack_state(game)))

    def act(self, *moves):
        for move in moves:
            self.send("act", move=move)
        return self

    def finish(self):
        """Plays the match out, the people as a normal bot would. A game by link stops where it is to be sent."""
        while not self.game["over"] and not (self.game["link"] or {}).get("turn"):
            if self.game["botToMove"]:
                self.send("bot")
            else:
                self.act(str(decide(self.client.app.store.get(SESSIONS.kind).state, "normal")))
        return self
