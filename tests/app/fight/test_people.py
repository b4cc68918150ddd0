"""A fight refers to its people, and nothing that it does to them is lost or counted twice."""

import pytest

from karczma.characters.effects import Effect
from karczma.characters.gear import catalogue
from karczma.characters.things.ammunition import missile_for, shots_left
from karczma.fight.characters import fighter_of
from tests.app.fight.master import (
    HIT,
    Master,
    changed,
    edit,
    keep_group,
    load,
    party_and_patrol,
    person,
    rolled,
    wound,
)
from tests.client import Client


@pytest.fixture
def guards(client):
    keep_group(client, "Guards", rolled("polork", "gwardzista", 0, 2))
    return Master(client).add_group(0, "Guards", True).type_in(1, life="900").begin()


def test_healing_elsewhere_in_mid_fight_counts_and_undo_takes_back_only_its_own_amount(guards):
    full = guards.fighter(0)["life"]
    changed(wound(guards, 100), 0, lambda one: one.wounded(-100)).send("play.pass_turn")
    assert (wound(guards, 5).fighter(0)["left"], person(guards).wounds) == (full - 5, 5)
    changed(guards, 0, lambda one: one.wounded(30)).send("play.undo")
    assert (guards.fighter(0)["left"], person(guards).wounds) == (full - 30, 30)


def test_a_whole_fight_reaches_the_groups_and_undo_takes_it_all_back(client):
    master = Master(party_and_patrol(client)).add_group(0, "Party", True).add_group(1, "Patrol").begin()
    presses = 0
    while not master.fight["decided"]:
        presses += 1
        master.strike()
    everyone = [one for group in ("Party", "Patrol") for one in master.stored(group).values()]
    assert [one.life for one in everyone] == [one["left"] for one in master.fight["fighters"]]
    rewards = master.ask("ending.rewards")
    assert (
        sum(foe["points"] for foe in rewards["foes"]) == sum(one["points"] for one in rewards["shares"]) > 9
    )
    assert master.ask("ending.rewards", counted=[4])["total"] == rewards["foes"][0]["points"]
    master.send("ending.finish", awards={"0": "12", "1": ""})
    assert [one.experience for one in master.stored("Party").values()] == [2512, None, None, None]
    for _ in range(presses + 1):
        master.send("play.undo")
    everyone = [one for group in ("Party", "Patrol") for one in master.stored(group).values()]
    assert (everyone[0].experience, {(one.wounds, one.effects) for one in everyone}) == (2500, {(0, ())})


def test_a_change_of_figures_elsewhere_shows_at_once_and_a_deleted_group_does_no_harm(guards):
    changed(guards, 0, lambda one: one.with_item("weapon", None))
    assert guards.ask("actions.sheet", who=0)["card"]["attacks"][0]["name"] == "Bare hands"
    del guards.client.storage["npc.group/Guards"]
    wound(guards, 1).send("ending.finish", awards={"0": "7"})
    assert (person(guards).wounds, person(guards).experience) == (1, 7)


def test_loading_a_save_and_ending_again_counts_everything_once(guards):
    file = wound(guards, 10).ask("play.save_file")
    wound(guards, 20).send("actions.impose", who=[0], kind="poisoned", loss="3")
    load(guards.send("ending.finish", awards={"0": "500"}), file)
    assert (guards.client.questions, person(guards).wounds, person(guards).effects) == ([], 10, ())
    guards.send("ending.finish", awards={"0": "500"}).send("play.start")
    load(guards, file).send("ending.finish", awards={"0": "500"})
    assert (person(guards).wounds, person(guards).experience) == (10, 500)


def test_undoing_an_end_on_another_device_takes_only_what_was_given_there(guards):
    other = Client(dict(guards.client.storage), name="other")
    file = guards.send("ending.finish", awards={"0": "500"}).ask("play.save_file")
    elsewhere = load(changed(Master(other), 0, lambda one: one._replace(experience=700)), file)
    assert (person(elsewhere).experience, person(elsewhere.send("play.undo")).experience) == (1200, 700)


def test_a_fight_handed_back_and_forth_keeps_one_of_everyone_with_every_wound(guards):
    devices = [guards, Master(Client(name="other"))]
    for turn in range(3):
        giver, taker = devices[turn % 2], devices[1 - turn % 2]
        load(taker, wound(giver, 10).client.call("shell.backup.export"))
    for device in devices:
        assert ([one.wounds for one in device.stored("Guards").values()], person(device).wounds) == (
            [30, 0],
            30,
        )


def test_tending_poison_and_spent_points_go_with_a_person_into_the_next_fight(guards):
    changed(guards, 1, lambda one: one._replace(magic_points=20))
    wound(guards, guards.fighter(0)["life"] + 33).send("actions.impose", who=[0], kind="tended")
    guards.cast(1, guards.teach(1, cost=12, segments=9))
    guards.send("actions.impose", who=[1], kind="poisoned", loss="2", rounds="3")
    guards.send("actions.impose", who=[1], kind="half_light").send("play.start", keep=[0, 1]).type_in(
        1
    ).begin()
    for _ in range(8):
        guards.begin()
    second = person(guards, 1)
    assert (guards.fighter(0)["left"], second.wounds, second.magic_points, second.effects) == (-33, 6, 8, ())


def test_an_effect_from_elsewhere_counts_once_whether_it_changes_an_attribute_or_the_line(guards):
    def to_hit():
        return guards.ask("actions.sheet", who=0)["card"]["attacks"][0]["toHit"]

    plain = to_hit()
    effects = (Effect("SF", 100, "spell", "Siła", rounds=1), Effect("TR", 7, "spell", "Celność"))
    changed(guards, 0, lambda one: one._replace(effects=effects))
    assert to_hit() == plain + 10 + 7
    guards.begin()
    assert to_hit() == plain + 7


def test_shots_use_arrows_down_to_none_and_undo_gives_them_back(guards):
    bow = catalogue.find("ranged", "Łuk krótki typowy")
    quick = (("ranged.attacks", 3), ("ranged.delay", 1), ("speed", 500))
    changed(
        guards,
        0,
        lambda one: one.with_item("ranged", bow)._replace(pack=((missile_for(bow), 2),), overwritten=quick),
    )
    guards.send("actions.arm", side=0, ranged=True)
    left = [shots_left(person(guards.strike(rolls={"hit": "96"})).pack, bow) for _ in range(3)]
    assert (left, shots_left(person(guards.send("play.undo").send("play.undo")).pack, bow)) == ([1, 0, 0], 1)


def test_a_typed_foe_s_corrected_defence_counts_when_stunned_too(master):
    master.type_in(0, True, speed="90").type_in(1, near="200").begin()
    edit(master, 1, near="20").send("actions.impose", who=[1], kind="stunned")
    assert master.fight["turn"]["aims"][0]["defence"] == 20 - 30
    assert master.send("play.undo").send("play.undo").fight["turn"]["aims"][0]["defence"] == 200


def test_changing_figures_writes_only_what_was_changed_and_to_that_weapon_alone(guards):
    before = person(guards)
    kind = next(name for name in guards.ask("sides.figures", who=0) if name.startswith("damage_"))
    edit(guards, 0, **{kind: "333"})
    assert person(guards).overwritten == ((kind.replace("_", "."), 333),)
    changed(guards, 0, lambda one: one.with_item("weapon", catalogue.find("weapon", "Sztylet typowy")))
    assert 333 not in guards.ask("actions.sheet", who=0)["card"]["attacks"][0]["damage"].values()
    assert before.overwritten == ()


def test_a_monster_s_one_attack_can_be_corrected_and_its_name_follows_the_language(master):
    choice = {"entry": "Wilk leśny", "living": "", "profession": ""}
    master.type_in(0).send("bestiary.joining.add", side=1, choice=choice, level=0, count="2")
    assert edit(master, 1, to_hit="222").ask("actions.sheet", who=1)["card"]["attacks"][0]["toHit"] == 222
    names = [master.fighter(2)["name"]]
    master.client.language = "pl"
    assert [*names, master.resume().fighter(2)["name"]] == ["Forest wolf 2", "Wilk leśny 2"]


def test_whoever_has_been_typed_in_is_a_person_until_nothing_refers_to_them(duel):
    def stored():
        return sum(key.startswith("npc.person/") for key in duel.client.storage)

    duel.strike(rolls=HIT)
    assert (stored(), person(duel, 1).wounds) == (2, 101)
    duel.send("play.start", keep=[0])
    assert stored() == 1


def test_the_ending_counts_each_foe_once_and_every_player_wherever_they_are(guards):
    keep_group(guards.client, "Foes", rolled("polork", "wojownik", 3, 1))
    for _ in range(2):
        guards.add_group(1, "Foes").send("sides.leave", who=[3])
    guards.type_in(1, count="3").send("simulation.foes.change", by="number", amount=1)
    guards.send("sides.change_figures", who=1, fields=guards.ask("sides.figures", who=1), player=True, side=1)
    rewards = guards.send("sides.leave", who=[0]).ask("ending.rewards")
    assert [(foe["id"], foe["counted"]) for foe in rewards["foes"]] == [(2, False), (3, True)]
    assert [share["id"] for share in rewards["shares"]] == [0, 1]
    guards.send("ending.finish", awards={"0": "9"})
    assert guards.stored("Guards")[0].experience == 9


def test_a_large_group_is_offered_whole(master):
    keep_group(master.client, "Army", rolled("polork", "gwardzista", 0, 1) * 203)
    last = master.ask("sides.list_members", group="Army", first=200)
    master.send("sides.add_members", side=1, members=[last[2]["id"]], players=False)
    assert [one["present"] for one in master.ask("sides.list_members", group="Army", first=200)] == [
        False,
        False,
        True,
    ]


def test_a_defence_typed_below_the_armour_s_is_not_raised_by_a_stun(guards):
    edit(guards, 1, near="2", far="2")
    assert fighter_of(person(guards, 1)).armour_defence == 2 < fighter_of(person(guards)).armour_defence


def test_a_party_is_offered_like_a_group(guards):
    ids = [one.id for one in guards.stored("Guards").values()]
    guards.client.call("party.parties.create", name="Kompania", who=ids)
    first = guards.send("play.start").ask("sides.list_groups")[0]
    assert (first["name"], len(guards.add_group(0, first["id"]).fight["fighters"])) == ("Kompania", 2)


def test_a_foe_who_fell_in_an_earlier_fight_gives_no_experience_until_they_have_stood_again(duel):
    def counted():
        return [foe["counted"] for foe in duel.ask("ending.rewards")["foes"]]

    wound(duel, 310, who=1).send("play.start", keep=[0, 1])
    assert counted() == [False]
    duel.send("actions.change_life", who=[1], amount="50", heal=True)
    wound(duel, 50, who=1)
    assert counted() == [True]


def test_tending_is_over_once_healing_on_another_page_ends_the_agony(guards):
    wound(guards, guards.fighter(0)["life"] + 33).send("actions.impose", who=[0], kind="tended")
    states = [
        len(changed(guards, 0, lambda one: one.wounded(-33)).fighter(0)["conditions"]) for _ in range(2)
    ]
    assert states == [1, 0]
