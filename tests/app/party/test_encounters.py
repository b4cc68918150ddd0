"""Prepared encounters, from the first orc to the loot."""

from karczma.app.fight.game import current
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Gear
from karczma.characters.things.goods import all_goods
from tests.app.fight.master import Master


def fighters(table):
    return list(current(table.context()).state.present())


def win(table):
    foes = [one.id for one in fighters(table) if one.side == 1]
    table.fight("play.next_round")
    table.fight("actions.change_life", who=foes, cause="wound", amount="999")
    table.fight("ending.finish", awards={str(one.id): "9" for one in fighters(table) if one.player})


def test_an_ambush_starts_with_the_party_itself_at_its_distance(table):
    table.change(0, wounds=7)
    assert table.ask("encounters.start", encounter=table.prepare(name="Bród", metres="30", surprised="party"))
    fight = current(table.context()).state
    assert [one.person for one in fight.present() if one.player] == table.ids
    assert (fight.name, fight.distance) == ("Bród", 30)
    assert [one.wounds for one in fight.present() if one.side == 0] == [7, 0, 0, 0]
    assert table.call("fight.play.whole_log")


def test_a_running_fight_is_not_replaced_unasked(table):
    first, second = table.prepare(), table.prepare("Wilk leśny", "3")
    table.ask("encounters.start", encounter=first)
    table.fight("play.next_round")
    table.answer = False
    assert not table.ask("encounters.start", encounter=second)
    assert len(fighters(table)) == 6


def test_a_fight_leaves_one_line_and_its_fallen_however_often_it_is_ended(table):
    encounter = table.prepare()
    table.ask("encounters.start", encounter=encounter)
    win(table)
    assert table.journal() == ["A fight of 1 round: Orc × 2 · Encounter 1 · 36 PD"]
    assert table.for_all("loot.show")["things"]
    table.fight("play.undo")
    assert (table.journal(), table.view["has_loot"]) == ([], False)
    table.fight("ending.finish", awards={})
    assert (table.journal(), table.view["has_loot"]) == (["A fight of 1 round: Orc × 2 · Encounter 1"], True)
    assert table.view["encounters"] == []
    assert table.refusal("encounters.start", encounter=encounter)[0] == "two_sides"
    assert table.for_all("encounters.fought") == [[encounter, "Encounter 1", ""]]
    table.ask("encounters.bring_back", encounter=encounter)
    table.ask("encounters.heal", encounter=encounter)
    assert (table.view["encounters"], table.view["has_loot"]) == ([[encounter, "Encounter 1"]], False)
    assert table.ask("encounters.start", encounter=encounter)


def test_a_beasts_claws_and_hide_are_no_loot(table):
    table.ask("encounters.start", encounter=table.prepare("Wilk leśny"))
    win(table)
    assert not table.view["has_loot"]


def test_deadliness_follows_the_foes_and_the_partys_wounds(table):
    def wins(encounter):
        return table.ask("deadliness.judge", encounter=encounter)["wins"]

    easy, hard = table.prepare(count="1"), table.prepare(count="6", level="8")
    assert wins(easy) > 0.9 > 0.1 > wins(hard)
    fresh = wins(easy)
    for place in range(4):
        table.change(place, wounds=table.person(place).life - (place == 3))
    assert wins(easy) < fresh
    assert table.ask("deadliness.judge", encounter=table.ask("encounters.create", party=table.party)) is None


def test_foes_typed_in_on_the_fights_page_can_be_kept_for_later(table):
    encounter = table.ask("encounters.create", party=table.party)
    assert table.refusal("encounters.add_from_fight", encounter=encounter)[0] == "no_foes_in_fight"
    Master(table).type_in(1, name="Herszt")
    table.ask("encounters.add_from_fight", encounter=encounter)
    assert [one["name"] for one in table.for_all("encounters.show")[0]["foes"]] == ["Herszt"]


def test_a_stat_block_is_typed_into_an_encounter(table):
    encounter = table.ask("encounters.create", party=table.party)
    block = {
        "name": "Bestia",
        "life": "300",
        "speed": "60",
        "to_hit": "120",
        "delay": "4",
        "damage_tn": "330",
    }
    table.ask("encounters.add_typed", encounter=encounter, band="foes", fields=block, count="2")
    table.ask("encounters.start", encounter=encounter)
    beasts = [one.fighter for one in fighters(table) if one.side == 1]
    assert [(one.speed, one.attacks[0].damage["tn"]) for one in beasts] == [(60, 330)] * 2


def test_silver_arrows_are_shot_as_silver_until_they_run_out(table):  # KG 106
    bow = catalogue.weapons()["Łuk typowy"]
    arrows = tuple(
        (all_goods()[name].piece, count) for name, count in (("Srebrna strzała", 1), ("Strzała", 9))
    )
    table.change(1, gear=Gear(ranged=bow), pack=arrows)
    table.ask("things.choose_missiles", person=table.ids[1], silver=True)
    table.ask("encounters.start", encounter=table.prepare())

    def shot():
        return next(attack for attack in fighters(table)[1].fighter.attacks if attack.ranged)

    assert shot().edge.grade == "silver"
    table.ask("things.use_up", person=table.ids[1], key=table.stack(1, "Silver arrow")["key"], count="1")
    assert (shot().edge.grade, fighters(table)[1].missiles, table.pack(1)["shoots_silver"]) == (
        "plain",
        9,
        None,
    )
