"""The one casting dialog's operations, in a fight and outside one."""

import pytest

from karczma.characters.magic import table
from karczma.errors import Refusal
from tests.app.company import gather, hero
from tests.app.fight.master import Master
from tests.app.magic.scene import BLESSING, FIGHTER, FIREBALL, HEALING, MAGE, MISSILE, ORCS, PRIEST, Company
from tests.client import Client

LEADING = {"spell": "", "form": 0, "points": ""}


@pytest.fixture
def company():
    return Company()


def refusal(company, run, *args, **kwargs):
    before = dict(company.storage)
    with pytest.raises(Refusal) as refused:
        run(*args, **kwargs)
    assert company.storage == before
    return refused.value.code


def test_the_dialog_tells_namesakes_apart_and_offers_every_foe_at_once(company):
    master = company.against_orcs()
    aim = company.call("fight.spells.scene", who=MAGE, choice=LEADING)["aim"]
    assert (aim["key"], aim["everyone"]) == (FIREBALL, [*ORCS])
    assert [one["name"] for one in aim["people"][:3]] == [master.fighter(orc)["name"] for orc in ORCS]


def test_a_healer_is_offered_the_worst_hurt_of_the_party(company):
    company.change(FIGHTER, wounds=100)
    company.change(MAGE, wounds=5)
    shown = company.call("magic.casting.scene", person=company.ids[PRIEST], among=None, choice=LEADING)
    (suggested,) = shown["scene"]["aim"]["suggested"]
    assert shown["among"][suggested - 1] == company.ids[FIGHTER]


def test_a_fireball_halves_for_one_who_saves_and_is_undone_whole(company):
    master = company.against_orcs().begin().cast(MAGE, FIREBALL, *ORCS)
    rolls = {"cast": "50", "amount": "120", "save.3": "90", "save.4": "10", "save.5": "90"}
    master.send("spells.cast", targets=[*ORCS], rolls=rolls)
    assert ([master.fighter(orc)["left"] for orc in ORCS], company.person(MAGE).magic_points) == (
        [280, 340, 280],
        54,
    )
    master.send("play.undo").send("play.undo")
    assert ({master.fighter(orc)["left"] for orc in ORCS}, company.person(MAGE).magic_points) == ({400}, 60)


def test_two_noughts_on_a_real_die_are_a_hundred(company):
    master = company.against_orcs().begin().cast(MAGE, FIREBALL, *ORCS)
    master.send("spells.cast", targets=[3], rolls={"cast": "50", "amount": "120", "save.3": "00"})
    assert master.fighter(3)["left"] == 280


def test_no_points_a_target_out_of_range_and_a_false_die_cost_nothing(company):
    assert refusal(company, company.cast, MAGE, MISSILE, 1, rolls={"amount": "5000"}) == "magic.bad_amount"
    master = company.against_orcs().send("sides.arrange", names=[""] * 4, distance="300").begin()
    assert refusal(company, master.cast, MAGE, FIREBALL, *ORCS) == "magic.out_of_range"
    company.change(PRIEST, magic_points=0)
    assert refusal(company, company.cast, PRIEST, BLESSING, 0) == "magic.no_points"


def test_the_body_pays_for_missing_points_only_when_asked(company):
    company.change(MAGE, magic_points=4)
    company.cast(MAGE, FIREBALL, fromBody=True)
    assert (company.person(MAGE).magic_points, company.person(MAGE).wounds) == (0, 20)


def test_a_blessing_given_on_the_road_counts_in_the_fight_and_ends_on_time(company):
    plain = company.person(FIGHTER)
    assert company.cast(PRIEST, BLESSING, 2)["worked"]
    master = company.against_orcs().begin()
    assert master.fighter(FIGHTER)["conditions"]
    master.send("ending.finish", awards={})
    (left,) = {effect.rounds for effect in company.person(FIGHTER).effects}
    assert left in (13, 14)
    company.wait(left - 1)
    assert company.person(FIGHTER).effects
    company.wait(1)
    assert company.person(FIGHTER).effects == plain.effects == ()


def test_healing_on_the_road_brings_someone_out_of_agony(company):
    company.change(FIGHTER, wounds=company.person(FIGHTER).figures().attributes[0] + 5)
    (row,) = company.cast(PRIEST, HEALING, 2)["rows"]
    assert row["change"] > 5 and not row["life"].startswith("-")


def test_a_spell_of_ones_own_travels_in_a_backup(company):
    texts = {"name": "Iskra", "circle": "1", "cost": "2", "segments": "1", "damage": "POZ*10"}
    saved = company.call("magic.own.save", person=company.ids[MAGE], draft={"texts": texts, "changes": []})
    other = Client(name="phone")
    other.drop({"backup.json": company.call("shell.backup.export")["text"]})
    known = other.call("magic.book.known", person=company.ids[MAGE])["spells"]
    assert {one["key"]: one["gist"] for one in known}[saved["spell"]["key"]] == "60 wounds"


def test_playing_the_npcs_stops_for_the_saves_of_players(company):
    master = Master(company).send("sides.add_members", side=0, members=company.ids[:1], players=False)
    master.type_in(1, player=True, life="400", speed="30").begin().send("play.play_npcs")
    assert (master.fight["turn"]["spell"]["targets"], master.fighter(1)["left"]) == ([1], 400)


def test_the_table_of_forms_is_not_read_until_a_caster_is_shown():
    table._rows.cache_clear()
    table._forms.cache_clear()
    client = Client()
    gather(client, hero("Borg", "wojownik", 3))
    client.call("npc.generate.show")
    assert table._rows.cache_info().currsize == 0
