"""Plays Scoundrel through the page's protocol."""

# One club, one spade, one weapon and one potion, each a 2: won with 20 health, and lost bare-handed with 2.
SHORT = "20-2-2-2-2"
DEADLY = "2-2-2-2-2"
WINNING = ("2D", "2C:w", "2S:w", "2H")
# A lost game of the seed `h9`. Its second move costs 40 points, though two other moves would have been good.
H9 = ("10D", "9D", "10C:w", "2D", "2S:w", "7H", "avoid", "6C:b", "8S:b", "9S:b")


class Player:
    prefix = "scoundrel"

    def __init__(self, client):
        self.client = client
        self.resume()

    def ask(self, op, /, **args):
        return self.client.call(f"{self.prefix}.{op}", **{"stamp": self.view["stamp"], **args})

    def resume(self):
        self.view = self.client.call(f"{self.prefix}.play.resume")["view"]
        return self.view

    def start(self, **setup):
        self.view = self.ask("play.start", setup=setup)["view"]
        return self.view

    def play(self, *moves):
        for move in moves:
            self.view = self.ask("play.act", move=move)["view"]
        return self.view

    def play_any(self):
        place = next(place for place in self.view["table"]["places"] if place)
        return self.play(place["options"][0]["move"])

    def finish(self):
        while self.view["table"]["outcome"] == "playing":
            self.play_any()
        return self.view

    def undo(self):
        self.view = self.ask("play.undo")["view"]
        return self.view

    def save(self):
        return self.ask("play.save_file")["text"]

    def load(self, text):
        [report] = self.client.drop({"save.json": text})
        self.resume()
        return report

    def board(self, difficulty="custom", *, assisted=False):
        tables = self.ask("scores.board")
        return next(
            table for table in tables if (table["difficulty"], table["assisted"]) == (difficulty, assisted)
        )
