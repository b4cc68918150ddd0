"""Spells take hold by the book's pages."""

import pytest

from karczma.characters.book.spells import all_spells
from karczma.characters.effects import Effect
from karczma.characters.magic.protections import suffered
from karczma.characters.magic.reading import Known
from karczma.characters.magic.table import book_spell, forms_of
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.events import Blow, Cast, Event, LifeChange, Note
from karczma.fight.events import Test as Roll
from karczma.fight.fighters import Order
from karczma.fight.order import current_turn
from karczma.fight.play import draw_up, play
from karczma.fight.state import Fight
from karczma.fight.tactics import choose_move, play_out
from karczma.fight.wards import Wards
from karczma.shapes import read, write
from karczma.untrusted import Untrusted
from tests.fight.fighters import fighter, labels, played

FIGURES = {"UM": 90, "SZ": 80, "SF": 100, "WI": 60, "ZR": 70, "ŻYW": 100}
SAVES = {f"Odp{number}": 40 for number in range(1, 11)}
MISSILE, FIREBALL = "magów 1 Magiczny pocisk", "magów 3 Ognista kula"
HEALING, GREAT_HEALING = (
    "kapłańskie 1 Leczenie/jątrzenie lekkich obrażeń",
    "kapłańskie 4 Leczenie/jątrzenie poważnych ran",
)
MEMORY = "astrologiczne 5 Odebranie/przywrócenie pamięci"


def caster(*keys, level=6, magic=100, life=200, **figures):
    known = tuple(Known(book_spell(key), level) for key in keys)
    return moves.Entrant(
        fighter("mage", life, 80, damage=30, figures=FIGURES | SAVES | figures, known_spells=known),
        magic=magic,
    )


def orc(wounds=0, effects=(), life=300, **fields):
    return moves.Entrant(fighter("orc", life, 30, figures=FIGURES | SAVES, **fields), wounds, effects=effects)


def gathered(*sides, distance=0):
    """Before the first round, where a spell is cast at once."""
    return played(
        Fight("spells", distance=distance), *(moves.Join(at, tuple(side)) for at, side in enumerate(sides))
    )


def cast(fight, key, *targets, form=0, amount=None, points=None, from_body=False, **rolls):
    typed = {"cast": 50, **{name.replace("_", "."): roll for name, roll in rolls.items()}}
    return play(fight, moves.BeginSpell(0, Order(key, form, points, targets, from_body), typed, amount))


def wounds(fight):
    return [one.wounds for one in fight.participants]


def rounds_later(fight, count):
    return played(fight, *[moves.NextRound()] * (count + 1))


def test_a_fireball_is_one_roll_and_a_save_halves_it():
    """KG 250."""
    fight = gathered([caster(FIREBALL)], [orc()] * 3)
    after, _ = cast(fight, FIREBALL, 1, 2, 3, amount=150, save_1=41, save_2=40, save_3=99)
    assert (wounds(after), after.participants[0].magic) == ([0, 150, 75, 150], 94)
    rolled = wounds(cast(fight, FIREBALL, 1, 2, 3, save_1=99, save_2=99, save_3=99).fight)[1:]
    assert len(set(rolled)) == 1 and rolled[0] in range(20, 201, 10)


def test_a_failed_roll_on_um_still_costs_the_points():
    after, events = cast(gathered([caster(MISSILE, UM=300)], [orc()]), MISSILE, 1, cast=96)
    assert (wounds(after), after.participants[0].magic, events[0].worked) == ([0, 0], 99, False)


@pytest.mark.parametrize(("skill", "needed"), [(99, 40), (100, 34), (200, 28)])
def test_antiresistance_is_the_level_for_each_hundred_of_um(skill, needed):
    """KG 65."""
    _, events = cast(gathered([caster(MISSILE, UM=skill)], [orc()]), MISSILE, 1)
    assert [event.needed for event in events if isinstance(event, Roll)] == [needed]


def test_antimagic_and_immunity_keep_a_spell_off():
    fight = gathered(
        [caster(FIREBALL)], [orc(wards=Wards(antimagic=30))] * 2 + [orc(wards=Wards(immune=frozenset({8})))]
    )
    after, _ = cast(fight, FIREBALL, 1, 2, 3, amount=100, antimagic_1=30, antimagic_2=31, save_2=99)
    assert wounds(after) == [0, 0, 100, 0]


def test_light_healing_stops_at_mortal_wounds_and_the_greater_does_not():
    """KG 162, 167."""
    fight = gathered(
        [caster(HEALING, GREAT_HEALING, level=7), orc(330), orc(460, life=300), orc(20, unliving=True)]
    )
    assert cast(fight, HEALING, 1).fight.participants[1].life_left == 50
    assert cast(fight, GREAT_HEALING, 2).fight.participants[2].health == "agony"
    for target, why in ((2, "mortal"), (3, "unliving")):
        with pytest.raises(Refusal) as refusal:
            cast(fight, HEALING, target)
        assert refusal.value.values["why"] == why


@pytest.mark.parametrize(
    ("harm", "form", "cure", "cure_form"),
    [
        (HEALING, 1, GREAT_HEALING, 0),  # KG 162
        (MEMORY, 0, MEMORY, 1),  # KG 212
        ("iluzjonistyczne 8 Uszkodzenie umysłów", 0, MEMORY, 1),  # KG 300
        ("magów 10 Rozdwojenie jaźni", 0, "astrologiczne 8 Regeneracja pamięci", 0),  # KG 217, 261
        ("kapłańskie 1 Atak bólu", 0, "kapłańskie 10 Sfera uzdrowień", 0),  # KG 170, 177
    ],
)
def test_a_spell_is_lifted_by_the_cure_that_its_page_names(harm, form, cure, cure_form):
    fight = gathered([caster(harm, cure, magic=1000)], [orc()])
    harmed = cast(fight, harm, 1, form=form, aim_1=1, save_1=99).fight
    assert labels(harmed, 1) == [book_spell(harm).name]
    assert book_spell(harm).name not in labels(cast(harmed, cure, 1, form=cure_form).fight, 1)


@pytest.mark.parametrize("save", [1, 99])
def test_slowed_thoughts_end_with_sleep_whether_or_not_the_save_passed(save):
    """KG 202."""
    key = "astrologiczne 1 Opóźnianie myśli"
    after = cast(gathered([caster(key)], [orc()]), key, 1, save_1=save).fight
    assert {effect.until for effect in after.participants[1].effects} == {"rested"}


def test_a_black_flower_kills_within_twenty_rounds_unless_the_poison_is_cured():
    """KG 194."""
    key, cure = "druidyczne 7 Magiczny kwiat", "kapłańskie 10 Sfera uzdrowień"
    fight = gathered([caster(key, cure, magic=1000)], [orc()])
    poisoned = cast(cast(fight, key, form=5).fight, key, 1, form=5, save_1=99).fight
    assert rounds_later(poisoned, 1).participants[1].standing
    assert rounds_later(poisoned, 20).participants[1].health == "dead"
    assert rounds_later(cast(poisoned, cure, 1).fight, 20).participants[1].standing


def test_a_breath_of_death_exhausts_its_alchemist():
    """KG 320."""
    key = "alchemiczne 8 Tchnienie śmierci/życia"
    assert not cast(gathered([caster(key)], [orc()]), key).fight.participants[0].can_act


def test_a_magic_shield_stops_shots():
    """KG 245."""
    key = "magów 1 Magiczna tarcza"
    effects = cast(gathered([caster(key)], [orc()]), key).fight.participants[0].effects
    assert [suffered(effects, 40, Chance(0), kind)[0] for kind in ("shots", "blows")] == [0, 40]


@pytest.mark.parametrize(
    ("key", "targets", "options", "code"),
    [
        (FIREBALL, (1,), {}, "magic.no_points"),
        (MISSILE, (1,), {}, "magic.out_of_range"),
        (MISSILE, (0, 1), {}, "magic.too_many_targets"),
        (MISSILE, (0,), {"points": 2}, "magic.cost"),
        (MISSILE, (0,), {"amount": 101}, "magic.bad_amount"),
        (HEALING, (0,), {}, "magic.no_such_spell"),
        ("magów 3 Krzepa", (0,), {"from_body": True}, "magic.would_faint"),
        ("magów 3 Krzepa", (), {}, "magic.no_target"),
    ],
)
def test_what_cannot_be_cast_is_refused_with_its_cause(key, targets, options, code):
    mage = caster(MISSILE, FIREBALL, "magów 3 Krzepa", magic=5, life=100)
    fight = gathered([mage], [orc()], distance=0 if key == FIREBALL else 161)
    with pytest.raises(Refusal) as refusal:
        cast(fight, key, *targets, **options)
    assert refusal.value.code == code


def test_a_spell_reaches_as_far_as_its_range_and_its_area():
    """KG 160: twice SZ for the missile; SZ, and a radius of 2, for the fireball."""
    for key, metres in ((MISSILE, 160), (FIREBALL, 82)):
        assert cast(gathered([caster(key)], [orc()], distance=metres), key, 1).fight.participants[1].wounds


def test_a_harpoon_wounds_round_after_round_and_halves_um():
    """KG 246: a round, and one more for every three levels."""
    key = "magów 2 Magiczny harpun"
    unsaving = orc()._replace(fighter=orc().fighter._replace(figures=FIGURES | {"Odp5": 0}))
    after, _ = cast(gathered([caster(key)], [unsaving]), key, 1, aim_1=1)
    assert (wounds(after)[1], after.participants[1].figure("UM")) == (50, 45)
    assert [wounds(rounds_later(after, count))[1] for count in (1, 2, 3)] == [100, 150, 150]
    assert labels(rounds_later(after, 3), 1) == []
    assert wounds(cast(gathered([caster(key)], [unsaving]), key, 1, aim_1=51).fight)[1] == 0


def test_sleep_takes_the_turns_and_ends_at_a_wound():
    """KG 193."""
    key = "druidyczne 6 Uśpienie stworzenia"
    after, _ = cast(gathered([caster(key, level=10)], [orc()] * 2), key, 1, 2, save_1=99, save_2=1)
    assert [one.can_act for one in after.participants] == [True, False, True]
    assert after.participants[1].effects[0].rounds == 15
    assert played(after, moves.ChangeLife((1,), "wound", 1)).participants[1].can_act


def test_fear_lasts_until_a_later_save():
    key = "czarnoksięskie 1 Przerażenie"
    after, _ = cast(gathered([caster(key)], [orc()]), key, 1, save_1=99)
    assert {(one.until, one.save, one.rounds) for one in after.participants[1].effects} == {
        ("saved", 40, None)
    }
    assert rounds_later(after, 20).participants[1].can_act


def test_a_robe_of_stars_takes_wounds_until_it_is_spent():
    """KG 207: 20 for each level, and 25 to defence while any is left."""
    key = "astrologiczne 3 Gwiezdna szata"
    fight = played(cast(gathered([caster(key)], [orc()]), key, 0).fight, moves.NextRound(), moves.Pass())
    fight, (blow, *_) = play(fight, moves.Strike(0, rolls={"hit": 30, "damage": 51}))
    assert isinstance(blow, Blow) and (blow.harms[0].warded, wounds(fight)[0]) == (-101, 0)
    fight = play(played(fight, moves.Pass()), moves.Strike(0, rolls={"hit": 30, "damage": 51})).fight
    assert (wounds(fight)[0], labels(fight, 0)) == (82, [])


def test_a_spell_for_the_story_runs_its_time_and_one_for_good_leaves_nothing():
    light, purifying = "magów 2 Światło", "kapłańskie 3 Oczyszczenie pokarmu/wody"
    fight = gathered([caster(light, purifying)])
    assert cast(fight, light).fight.participants[0].effects[0].rounds == 6 * 360
    assert cast(fight, purifying).fight.participants[0].effects == ()


def test_more_points_buy_more():
    """KG 174: 15 PM for each companion. KG 180: ten times the PM for a downpour, with UM over 100."""
    refuge, rain = "kapłańskie 7 Schronienie", "druidyczne 1 Sprowadzenie deszczu"
    fight = gathered([caster(refuge, rain, magic=200, level=12), orc(), orc()])
    assert cast(fight, refuge, 0, 1, 2, points=65).fight.participants[0].magic == 135
    for key, options, code in (
        (refuge, {"points": 50}, "too_many_targets"),
        (rain, {"form": 1}, "too_little_skill"),
    ):
        with pytest.raises(Refusal, match=code):
            cast(fight, key, 0, 1, 2, **options)


def test_a_trap_waits_with_its_caster_and_springs_once_for_nothing():
    """KG 206."""
    key = "astrologiczne 3 Symbol pułapki"
    laid, _ = cast(gathered([caster(key)], [orc()]), key)
    sprung, events = cast(laid, key, 1, amount=130, save_1=1, cast=100)
    assert (wounds(sprung)[1], sprung.participants[0].magic, labels(sprung, 0)) == (65, 85, [])
    assert events[0] == Note("unleashed", 0, text="Symbol pułapki")


def test_darts_are_shared_out_and_each_must_hit():
    """KG 285: one, and one more for every 50 UM."""
    key = "iluzjonistyczne 1 Iluzyjny sztylet"
    # The page sends a real save as `save.<id>`.
    rolls = {"aim_1": 1, "aim_2": 1, "aim_1_2": 99, "save_1": 99, "save_2": 1}
    assert wounds(cast(gathered([caster(key, UM=100)], [orc()] * 2), key, 1, 2, **rolls).fight) == [0, 50, 25]


def test_a_psychic_blow_costs_its_caster_half():
    key = "magów 4 Cios psychiczny"
    assert wounds(cast(gathered([caster(key)], [orc()]), key, 1).fight) == [60, 120]


def test_a_word_can_kill_and_another_lifts_what_holds_a_friend():
    erasing, breaking = "kapłańskie 11 Wymazanie", "kapłańskie 1 Przełamanie słabości"
    bleeding = orc(310, (Effect("wounds", 5, "fight", "bleeding"),))
    fight = gathered([caster(erasing, breaking), bleeding], [orc()])
    assert cast(fight, erasing, 2, save_2=99).fight.participants[2].health == "dead"
    assert labels(cast(fight, breaking, 1).fight, 1) == ["tended"]


def test_great_and_unlucky_castings():
    """KG 66-67."""
    fight = gathered([caster(FIREBALL)], [orc(life=9000)])
    assert wounds(cast(fight, FIREBALL, 1, amount=100, cast=2, luck=5, save_1=99).fight) == [0, 1000]
    assert wounds(cast(fight, FIREBALL, 1, amount=100, cast=3, luck=5, save_1=99).fight) == [0, 100]
    assert wounds(cast(fight, FIREBALL, 1, cast=99, luck=6, burst=99).fight) == [60, 0]
    assert not cast(fight, FIREBALL, 1, cast=100, luck=80).fight.participants[0].can_act


@pytest.mark.parametrize("part", range(8))
def test_every_form_of_every_spell_can_be_cast_and_its_outcome_stored(part):
    for spell in all_spells()[part::8]:
        gear = {"shield_defence": 10, "armour_defence": 10, "attack": {"own_damage": {"tn": 80}}}
        fight = gathered([caster(spell.key, magic=10**6, UM=250), orc(50, **gear)], [orc(50, unliving=True)])
        for place, form in enumerate(forms_of(spell)):
            target = 2 if form.only == "undead" else 1
            after, events = cast(
                fight, spell.key, target, form=place, **{f"save_{target}": 100, f"aim_{target}": 1}
            )
            assert isinstance(events[0], Cast) and after.participants[0].magic < 10**6
            if form.damage or form.healing:
                assert any(isinstance(one, LifeChange) for one in events) or form.aim, spell.key
            elif form.effect and form.effect[0].operation != "lifts" and not form.effect_save:
                assert any(one.effects or one.gone or not one.standing for one in after.participants), (
                    spell.key
                )
            assert read(tuple[Event, ...], Untrusted(write(tuple[Event, ...], events))) == events


def first_choice(fight, **options):
    move = choose_move(fight, current_turn(fight), **options)
    return (move.order.key, move.order.targets) if isinstance(move, moves.BeginSpell) else type(move)


def test_an_npc_heals_the_worst_hurt_first_and_otherwise_casts_what_wounds_most():
    mage = caster(MISSILE, FIREBALL, HEALING, "magów 2 Lewitacja")
    assert first_choice(draw_up("npc", [[mage, orc(250), orc(310)], [orc()]])) == (HEALING, (2,))
    assert first_choice(draw_up("npc", [[mage, orc(100)], [orc(), orc(5), orc(9), orc(7)]])) == (
        FIREBALL,
        (4, 5, 3),
    )
    assert first_choice(draw_up("npc", [[mage._replace(magic=5)], [orc()]])) == (MISSILE, (1,))
    assert first_choice(draw_up("npc", [[mage._replace(magic=0)], [orc()]])) is moves.Strike


def test_an_npc_wastes_nothing_on_the_immune_and_the_forecasts_npc_only_wounds_and_heals():
    fear = "czarnoksięskie 1 Przerażenie"
    fearless = orc(wards=Wards(immune=frozenset({2})))
    assert first_choice(draw_up("npc", [[caster(fear)], [fearless, orc()]])) == (fear, (2,))
    assert first_choice(draw_up("npc", [[caster(fear)], [fearless]])) is moves.Strike
    assert first_choice(draw_up("npc", [[caster(fear)], [orc()]]), counted_only=True) is moves.Strike


def test_a_mage_beats_what_no_weapon_of_his_can_harm():
    ghost = orc(life=100, wards=Wards(harmed_by="magic"), damage=0)
    *_, last = play_out(draw_up("ghost", [[caster(MISSILE)], [ghost]]))
    assert last.fight.standing_sides() == {0}
