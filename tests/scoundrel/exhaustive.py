"""Brute force over the real rules, to hold the fast searches to."""

from karczma.scoundrel.model import gear_of, pile


def can_win(game, lost=None):
    lost = set() if lost is None else lost
    if game.outcome != "playing":
        return game.outcome == "won"
    hero = game.hero
    key = (game.room, game.dungeon, game.can_avoid, hero.health, hero.weapon, hero.slain[-1:], hero.healed)
    if key not in lost and any(can_win(game.play(move), lost) for move in game.legal_moves()):
        return True
    lost.add(key)
    return False


def room_ends(game):
    """Each (carried card, weapon, reach, health) in which facing this room can end with the hero alive."""
    ends = set()
    for move in game.legal_moves():
        if move != "avoid" and (after := game.play(move)).outcome != "lost":
            if game.to_face > 1:
                ends |= room_ends(after)
            else:
                carried = pile(card for card in game.room if card != move.card)
                ends.add((carried, *gear_of(after.knowledge()), after.hero.health))
    return ends


def is_covered(end, others):
    """Whether one of the others carries the same card and is no worse in anything."""
    return any(
        other[0] == end[0] and all(theirs >= ours for theirs, ours in zip(other[1:], end[1:], strict=True))
        for other in others
    )
