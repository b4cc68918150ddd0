"""The fight, as the rest of the site knows it."""

from karczma.app.context import Context, Report
from karczma.app.fight.bestiary.records import CREATURE
from karczma.app.fight.game import GAME
from karczma.app.fight.records import STEP
from karczma.app.tools import Tool


def summary(context: Context) -> Report | None:
    text = context.store.texts.get(GAME.key(), "")
    # Release 2's fight is only moves. It is converted when it is opened, since a long one takes a while.
    if text.startswith('{"v":1,'):
        is_at_stake = '{"do":"join"' in text and '{"do":"end"' not in text
        return Report("fight.hall_old", {}, "#/fight") if is_at_stake else None
    game = context.store.get(GAME)
    if game is None or not game.is_at_stake:
        return None
    values: dict[str, str | int] = {"round": game.fight.round, "count": game.standing}
    return Report("fight.hall" if game.fight.round else "fight.hall_ready", values, "#/fight")


def warm_up(context: Context) -> None:
    from karczma.app.fight import play, sides  # The hall has no need of these.

    stamp = sides.add_example(context, "")["view"]["stamp"]
    stamp = play.next_round(context, stamp)["view"]["stamp"]
    if turn := play.resume(context)["view"]["fight"]["turn"]:
        play.strike(context, stamp, turn["aims"][0]["target"], rolls={"hit": "1"})


TOOL = Tool((CREATURE, STEP, GAME), summary, warm_up=warm_up)
