import numpy as np
import pytest
from hypothesis import given

from karczma.scoundrel.cards import full_deck
from karczma.scoundrel.coach.judge import WEIGHTS, shipped_network
from karczma.scoundrel.coach.network import Network, chance_of, describe_dungeons
from karczma.scoundrel.game import Game
from karczma.scoundrel.model import gear_of, pile, with_weapon_on
from karczma.scoundrel.settings import Settings
from karczma_tools.scoundrel.selfplay import SelfPlay, room_outcomes
from karczma_tools.scoundrel.training import gradient, train, untrained
from tests.scoundrel.exhaustive import is_covered, room_ends
from tests.scoundrel.tables import random_games


def whole(*values):
    return np.array(values, dtype=np.int32)


@given(random_games)
def test_self_play_ends_a_room_as_the_real_rules_do(positions):
    for game in map(with_weapon_on, positions[:-1]):
        if len(game.room) == game.room_size and not game.settings.strict_wear and game.settings.health < 50:
            room = whole(list(pile(game.room).ljust(4, b"\0")))
            figures = (game.hero.health, game.settings.health, *gear_of(game.knowledge()))
            _, *outcomes = room_outcomes(room, *map(whole, figures))
            ends = {
                (bytes([carried]).strip(b"\0"), weapon, reach, health)
                for health, weapon, reach, carried in zip(*(part.tolist() for part in outcomes), strict=True)
            }
            real = room_ends(game)
            assert ends <= real
            assert all(is_covered(end, ends) for end in real)


def test_the_network_is_never_shown_the_order_of_unseen_cards():
    first, shuffled, reburied = describe_dungeons(
        whole([2, 20, 40, 7, 9, 0], [40, 2, 20, 7, 9, 0], [2, 20, 40, 9, 7, 0]),
        whole(3, 3, 3),
        whole(20, 20, 20),
    )
    assert (first == shuffled).all()
    assert (first != reburied).any()


def test_the_gradient_is_the_slope_of_the_loss():
    random = np.random.default_rng(1)
    network, play = untrained(random), SelfPlay(8, random)
    lesson = [play.play_room(network, exact_endgames=False) for _ in range(2)][-1]

    def loss():
        rows = np.arange(len(lesson.chances), dtype=np.int32)
        said = chance_of(network.layers(lesson.dungeons, lesson.heroes, rows)[2]).astype(np.float64)
        return -np.mean(lesson.chances * np.log(said) + (1 - lesson.chances) * np.log(1 - said))

    for name, slopes in vars(gradient(network, lesson)).items():
        part, steepest, before = getattr(network, name), np.abs(slopes).argmax(), loss()
        part.flat[steepest] += 0.002
        assert (loss() - before) / 0.002 == pytest.approx(slopes.flat[steepest], rel=0.25, abs=1e-4), name
        part.flat[steepest] -= 0.002


def test_a_seed_always_trains_the_same_weights(tmp_path):
    def trained(seed):
        random = np.random.default_rng(seed)
        network = untrained(random)
        list(train(network, 400, random))
        network.save(tmp_path / "weights.npz")
        return Network.load(tmp_path / "weights.npz").second.tobytes()

    assert trained(1) == trained(1) != trained(2)


def test_the_weights_are_small_and_pickles_are_refused(tmp_path):
    assert WEIGHTS.stat().st_size < 200_000
    np.savez(tmp_path / "pickled.npz", dungeon=np.array([{}], dtype=object))
    with pytest.raises(ValueError, match="pickle"):
        Network.load(tmp_path / "pickled.npz")


def test_self_play_deals_and_avoids_as_the_real_rules_do():
    def table(play):
        figures = (play._unseen, play._may_avoid, play._health, play._weapon, play._reach)
        return bytes(play._cards[0].tolist()).rstrip(b"\0"), *(int(each[0]) for each in figures)

    def rooms_after(game):
        for move in game.legal_moves():
            after = game.play(move)
            if after.outcome == "playing":
                yield from [after] if after.room_number > game.room_number else rooms_after(after)

    def real_table(game):
        figures = (
            game.unseen_count,
            game.history[-1] != "avoid",
            game.hero.health,
            *gear_of(game.knowledge()),
        )
        return pile(game.room + game.dungeon), *figures

    for seed in range(8):
        play = SelfPlay(1, np.random.default_rng(seed))
        codes, _, _, health, _, _ = table(play)
        spare = list(full_deck(Settings(diamonds=14, hearts=14)))
        deck = [spare.pop(pile(spare).index(code)) for code in codes]
        game = Game.deal(deck, Settings(health=health))
        play.play_room(shipped_network(), exact_endgames=False)
        while not play.finished:
            game = {real_table(after): after for after in rooms_after(game)}[table(play)]
            play.play_room(shipped_network(), exact_endgames=False)
        assert "avoid" in game.history
