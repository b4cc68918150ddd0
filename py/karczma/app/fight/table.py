"""Making moves in the running fight, and taking them back. Every change of it comes through here."""

from collections.abc import Iterable, Sequence
from typing import Annotated, TypeAlias, TypedDict, cast

from karczma.app import people
from karczma.app.context import Context
from karczma.app.fight import persons
from karczma.app.fight.game import GAME, Session, current
from karczma.app.fight.log import LineView, lines_of
from karczma.app.fight.records import Rolled, Step, history, with_step, without_latest
from karczma.app.fight.views import PageView, page_view
from karczma.app.party.aftermath import follow_ending
from karczma.characters.character import Character
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.conditions import shaping_figures
from karczma.fight.events import Event, Outcome
from karczma.fight.play import play
from karczma.fight.state import MAX_FIGHTERS, Fight
from karczma.fight.undoing import gone_back, way_back
from karczma.shapes import Limit

# The page animates and announces no more lines of one press than this.
MOST_EVENTS = 60

Who: TypeAlias = Annotated[list[int], Limit(MAX_FIGHTERS)]


class Reply(TypedDict):
    view: PageView
    events: list[LineView]


class Press:
    """The steps of one press, which one undo takes back. Nothing is stored before `finish`."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.fight = session.state
        self.steps: list[Step] = []

    def make(self, *all_moves: moves.Move) -> None:
        """They are one step."""
        fight, events = self.fight, list[Event]()
        for move in all_moves:
            fight, told = play(fight, move)
            events += told
        is_rolled = len(all_moves) == 1 and isinstance(all_moves[0], Rolled)
        self.add(Outcome(fight, tuple(events)), cast("Rolled", all_moves[0]) if is_rolled else None)

    def add(
        self,
        outcome: Outcome,
        move: Rolled | None,
        dice: moves.Typed = moves.UNTYPED,
        *,
        replaces: bool = False,
    ) -> None:
        back = way_back(self.fight, outcome.fight)
        self.steps.append(Step(back, outcome.events, "", bool(self.steps), move, dice, replaces))
        self.fight = outcome.fight
        for earlier in back.participants:
            if earlier.changed:
                self._refigure(earlier.one.id)

    def edit(self, edited: Iterable[Character]) -> None:
        """Changes people's figures, as a step that can be undone."""
        pairs = tuple((people.load(self._context, person.id), person) for person in edited)
        entrants = {person.id: persons.entrant(self._context, person) for _, person in pairs}
        seated = [one for one in self.fight.participants if one.person in entrants]
        self.make(*(moves.Revise(one.id, entrants[one.person].fighter) for one in seated))
        self.steps[-1] = self.steps[-1]._replace(edits=pairs)

    def finish(self) -> Reply:
        context, game = self._context, self._session.game
        for step in self.steps:
            persons.edit(context, step.edits)
            game = with_step(context.store, game, step)
        persons.send(context, self._session.state, self.fight)
        session = _store(context, self._session._replace(game=game), self.fight)
        events = lines_of(context, session, MOST_EVENTS, self._session.game.written)
        return {"view": page_view(context, session), "events": events}

    def _refigure(self, who: int) -> None:
        """An effect on SF, say, changes TR and damage, by the person's own rules."""
        one = self.fight.participants[who]
        if person := people.find(self._context, one.person):
            shaped = person._replace(effects=shaping_figures(one.effects))
            fighter = persons.entrant(self._context, shaped).fighter
            self.fight = self.fight.with_participant(one._replace(fighter=fighter))


def make(context: Context, session: Session, *all_moves: moves.Move) -> Reply:
    press = Press(context, session)
    if all_moves:
        press.make(*all_moves)
    return press.finish()


def joining(
    context: Context, side: int, characters: Sequence[Character], players: bool = False
) -> moves.Join:
    """Whoever is not a person yet becomes one."""
    if len(characters) > MAX_FIGHTERS:
        raise Refusal("fight.too_many", limit=MAX_FIGHTERS)
    kept = people.keep(context, characters)
    return moves.Join(side, tuple(persons.entrant(context, person) for person in kept), players)


def undo(context: Context, session: Session) -> Reply:
    game, fight = session
    for _, step in history(context.store, game):
        persons.edit(context, [(after, before) for before, after in step.edits])
        game, earlier = without_latest(context.store, game, step), gone_back(fight, step.back)
        # Step by step, since the press may have brought in someone whom it then touched.
        persons.send(context, fight, earlier)
        fight = earlier
        if not step.chained:
            break
    if game is session.game:
        raise Refusal("game.nothing_to_undo")
    return {"view": page_view(context, _store(context, session._replace(game=game), fight)), "events": []}


def _store(context: Context, session: Session, fight: Fight) -> Session:
    if fight.ended != session.state.ended:
        follow_ending(context, fight)
    game = persons.stored(session.game, fight)
    context.store.put(GAME, game._replace(revision=game.revision + 1))
    return current(context)
