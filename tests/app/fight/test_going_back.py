"""An undo or a loaded save takes from people what the fight did to them since, and nothing else."""

import pytest

from karczma.characters.effects import Effect
from tests.app.fight.master import Master, changed, edit, keep_group, load, person, rolled, wound
from tests.app.npc.table import GUARDS, roll
from tests.app.party.table import Table


@pytest.fixture
def table():
    return Table().gather(2)


def fighting(table, creature="Ork", **fields):
    table.ask("encounters.start", encounter=table.prepare(creature, "1", **fields))
    return Master(table)


def labels(master, who=0):
    return {effect.label for effect in person(master, who).effects}


def test_whoever_comes_after_an_undone_addition_has_none_of_the_first_one_s_wounds_or_experience(master):
    def newcomer():
        roll(client, **GUARDS | {"copies": "1"})
        client.call("npc.roster.save", into="Guards")
        return master.stored("Guards")[1]

    client = master.client
    keep_group(client, "Guards", rolled("polork", "gwardzista", 0, 1))
    first, addition = newcomer(), client.undo_token
    master.send("sides.add_members", side=0, members=[first.id], players=True)
    client.call("store.undo", token=addition)
    second = newcomer()
    wound(master, 30).send("ending.finish", awards={"0": "500"})
    # Their level stands for 500 PD.
    assert (person(master).id, person(master).wounds, person(master).experience) == (first.id, 30, 500 + 500)
    assert master.stored("Guards")[1] == second
    assert (second.id != first.id, second.wounds, second.experience) == (True, 0, None)


def test_an_ambush_surprises_those_who_fail_and_is_undone_with_the_encounter(table):
    for place in range(2):
        table.change(place, overwritten=(("speed", 2),))
    master = fighting(table, surprised="party")
    assert [labels(master, who) for who in range(3)] == [{"surprised"}, {"surprised"}, set()]
    master.send("play.undo")
    assert table.each("effects") == [(), ()]


def test_loading_a_save_ends_what_the_fight_gave_later_and_leaves_what_came_from_elsewhere(table):
    blessing, shield = Effect("TR", 5, "spell", "Dar", rounds=2), Effect("near", 5, "spell", "Tarcza")
    for place in range(2):
        table.change(place, overwritten=(("Odp2", -500),))
    master = changed(fighting(table, "Smok czerwony"), 0, lambda one: one._replace(effects=(blessing,)))
    file = master.ask("play.save_file")
    changed(master, 0, lambda one: one._replace(effects=(*one.effects, shield))).begin().begin()
    assert labels(master) == {"Dar", "Tarcza", "Smoczy strach"}
    assert set(person(load(master, file)).effects) == {blessing, shield}


def test_a_backup_does_not_bring_back_what_has_run_out_since_the_fight_s_last_move(table):
    master, phone = fighting(table), table.twin()
    master.send("actions.impose", who=[0], kind="slowed", rounds="3")
    table.ask("days.pass_time", party=table.party, amount="1", unit="hours")
    phone.take_from(table)
    assert phone.each("effects") == [(), ()]


def test_the_conditions_of_a_place_go_and_come_with_the_fight_that_is_loaded(table):
    master = fighting(table).send("actions.impose", who=[0], kind="cramped")
    cave = master.ask("play.save_file")
    master = fighting(table).send("actions.impose", who=[0], kind="in_water")
    master.send("actions.impose", who=[0], kind="limping")
    assert labels(load(master, cave)) == {"cramped", "limping"}
    ended = master.send("ending.finish", awards={}).ask("play.save_file")
    assert labels(load(master.send("play.undo"), ended)) == {"limping"}


def test_loading_a_save_frees_whoever_has_since_taken_another_s_place(table):
    master = Master(table).send("sides.add_members", side=0, members=table.ids[:1], players=True)
    file = master.ask("play.save_file")
    master.send("play.undo").send("sides.add_members", side=0, members=table.ids[1:], players=True)
    load(wound(master, 30), file)
    assert table.each("wounds") == [0, 0]


def test_loading_a_save_from_before_the_end_takes_back_its_line_and_its_loot(table):
    master = wound(fighting(table), 9999, who=2)
    file = master.ask("play.save_file")
    master.send("ending.finish", awards={"0": "9"})
    assert (len(table.journal()), table.ask("loot.awaits", who=table.ids)) == (1, True)
    load(master, file)
    assert (table.journal(), table.ask("loot.awaits", who=table.ids)) == ([], False)


def test_undoing_a_change_of_figures_leaves_one_made_elsewhere(table):
    master = edit(fighting(table), 0, life="500")
    changed(master, 0, lambda one: one._replace(overwritten=(("SF", 222), *one.overwritten)))
    assert person(master.send("play.undo")).overwritten == (("SF", 222),)


def test_someone_whose_record_was_missing_for_a_while_is_back_in_the_fight(duel):
    key = f"npc.person/{duel.type_in(1).fighter(2)['person']}"
    text = duel.client.storage.pop(key)
    assert len(duel.send("play.pass_turn").fight["fighters"]) == 2
    duel.client.storage[key] = text
    assert len(duel.resume().fight["fighters"]) == 3


def test_a_backup_restores_people_as_they_are_though_its_fight_is_behind_them(table):
    master, phone = wound(fighting(table), 10), table.twin()
    wound(master, 20)
    phone.answer = False
    phone.take_from(table)
    assert phone.twin("tablet").each("wounds") == [30, 0]
