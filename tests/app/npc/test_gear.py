"""Swapping gear, and writing over figures."""

import pytest

from karczma.characters.gear.items import SLOTS
from karczma.errors import Refusal
from tests.app.npc.table import FIRST, first_member, keep_guards, people, roll, show
from tests.client import Client


@pytest.fixture
def guard(client):
    return roll(client, "weighted", race="czlowiek", profession0="gwardzista", level0="3")["members"][0]


def figures(member, slot="weapon"):
    attack, defence = member["ranged" if slot == "ranged" else "melee"] or {}, member["defence"]
    return {
        **{"to_hit": attack.get("toHit"), "delay": attack.get("delay"), "attacks": attack.get("attacks")},
        **{f"damage.{kind}": amount for kind, amount in attack.get("damage", {}).items()},
        **{name: defence[name] for name in ("near", "dexterity", "speed")},
        **{f"absorb.{kind}": amount for kind, amount in defence["absorb"].items()},
    }


@pytest.mark.parametrize("slot", SLOTS)
def test_an_offer_says_what_taking_it_does(client, guard, slot):
    offers = client.call("npc.gear.offers", **FIRST, slot=slot)
    nothing = offers[1 if guard["gear"][slot] else 0]
    assert (nothing["name"], [offer for offer in offers if offer["isHeld"]]) == ("", offers[:1])
    assert offers[0]["label"] == (guard["gear"][slot] or nothing["label"])
    before = figures(guard, slot)
    for offer in [offer for offer in offers if offer is not nothing][::5]:
        taken = client.call("npc.gear.equip", **FIRST, slot=slot, name=offer["name"])["shown"]["members"][0]
        changed = {name: value for name, value in figures(taken, slot).items() if value != before.get(name)}
        assert changed == {change["figure"]: change["after"] for change in offer["changes"]}
        assert (taken["gear"][slot], set(offer["problems"]) <= set(taken["limits"])) == (offer["label"], True)
        if not offer["isHeld"]:
            client.undo()


def test_what_fits_is_offered_first(client, guard):
    offers = client.call("npc.gear.offers", **FIRST, slot="armour")
    misfits = [bool(offer["problems"]) for offer in offers]
    assert misfits == sorted(misfits) and set(misfits) == {False, True}


def test_the_catalogue_is_searched_in_either_language(client, guard):
    def found(query):
        return [
            offer["name"] for offer in client.call("npc.gear.offers", **FIRST, slot="weapon", query=query)
        ]

    assert "Miecz długi typowy" in set(found("dlugi MIECZ")) & set(found("long sword"))
    assert found("lightsabre") == []
    with pytest.raises(Refusal, match="unknown_item"):
        client.call("npc.gear.equip", **FIRST, slot="weapon", name="lightsabre")


def test_an_own_item_is_refused_field_by_field_or_taken(client, guard):
    fields = {
        one["name"]: one["value"] for one in client.call("npc.gear.own_item_form", **FIRST, slot="armour")
    }
    assert fields["name"] == guard["gear"]["armour"]
    refused = client.call(
        "npc.gear.equip_own", **FIRST, slot="armour", fields={**fields, "price": "-5", "name": ""}
    )
    assert {name: problem["key"] for name, problem in refused["problems"].items()} == {
        "name": "error.npc.name_empty",
        "price": "error.npc.amount_negative",
    }
    assert first_member(client) == guard
    fields |= {"name": "Smocza\x00łuska", "defence": str(int(fields["defence"]) + 7)}
    client.call("npc.gear.equip_own", **FIRST, slot="armour", fields=fields)
    client.reload()
    member = first_member(client)
    assert (member["gear"]["armour"], member["defence"]["far"]) == (
        "Smocza łuska",
        guard["defence"]["far"] + 7,
    )
    held = client.call("npc.gear.offers", **FIRST, slot="armour")[0]
    assert (held["label"], held["isHeld"], held["name"]) == ("Smocza łuska", True, None)


def test_every_figure_of_a_card_has_its_sum_and_can_be_written_over(client, guard):
    shown = {**figures(guard), "far": guard["defence"]["far"], "SF": guard["attributes"][1]}
    shown |= {"Odp3": guard["resistances"][2], "BG1": guard["weapons"][0]["value"]}
    for figure, value in shown.items():
        explained = client.call("npc.figures.explain", **FIRST, figure=figure)
        assert explained["total"] == sum(part["value"] for part in explained["parts"]) == value
        typed = client.call("npc.figures.overwrite", **FIRST, figure=figure, text=" 17 ")["shown"]["members"][
            0
        ]
        assert (
            typed["overwritten"],
            client.call("npc.figures.explain", **FIRST, figure=figure)["total"],
        ) == ([figure], 17)
        assert client.call("npc.figures.overwrite", **FIRST, figure=figure, text="")["shown"]["members"] == [
            guard
        ]
    with pytest.raises(Refusal, match="figure_range"):
        client.call("npc.figures.overwrite", **FIRST, figure="SF", text="-1")


def test_gear_and_typed_figures_travel_in_links_and_copies(client):
    who = keep_guards(client)
    client.call("npc.gear.equip_own", **who, slot="weapon", fields={"name": "<i>Żądło</i>", "kl": "77"})
    client.call("npc.figures.overwrite", **who, figure="to_hit", text="333")
    client.call("npc.members.write", **who, field="look", text="blizna")
    client.call("npc.members.learn_group", member=first_member(client)["id"], group="Włócznie smocze")
    followed = Client(name="other").call(
        "npc.links.follow", link=client.call("npc.links.make", group=who["group"])
    )
    assert people(followed["view"]["shown"]) == people(show(client)["shown"])
    copied = client.call("npc.sharing.formatted", **who)
    assert all(part in copied["text"] for part in ("<i>Żądło</i>", "333", "blizna", "Włócznie smocze"))
    assert all(part in copied["html"] for part in ("&lt;i&gt;Żądło", "333", "<table"))


def test_a_phrase_left_as_it_was_is_still_translated(client):
    look = roll(client, race="elf", profession0="lowca")["members"][0]["look"]
    client.call("npc.members.write", **FIRST, field="look", text=look)
    client.language = "pl"
    polish = first_member(client)["look"]
    assert polish != look
    assert client.call("npc.members.invent", **FIRST, field="look")["shown"]["members"][0]["look"] != polish


def test_a_weapon_is_forged_and_keeps_its_magic_as_ones_own_item(client):
    (member,) = roll(client, "weighted", race="czlowiek", profession0="wojownik", level0="0")["members"]
    who = {"member": member["id"], "slot": "weapon"}
    client.call("npc.gear.equip", **who, name="Miecz długi typowy")
    client.call("npc.smithing.forge", **who, metal="silver")
    client.call("npc.smithing.forge", **who, magic="magic 20 20")
    assert [client.call("npc.smithing.show", **who)[key] for key in ("metal", "magic")] == [
        "silver",
        "magic 20 20",
    ]
    fields = {field["name"]: field["value"] for field in client.call("npc.gear.own_item_form", **who)}
    taken = client.call("npc.gear.equip_own", **who, fields={**fields, "name": "Sting"})
    assert taken["view"]["shown"]["members"][0]["melee"]["weapon"] == "Sting (silver, magic +20/+20)"


def test_a_training_is_taken_with_a_level_and_taken_back_with_it_or_granted(client):
    (member,) = roll(client, "weighted", race="czlowiek", profession0="wojownik", level0="1")["members"]
    who = {"member": member["id"]}
    offer = client.call("npc.players.levels.show", **who)["levels"][0]["trainings"][0]
    reply = client.call("npc.players.levels.take", **who, career=0, level=2, fields={"group": offer[0]})
    assert reply["report"]["learned"] == [offer[1]]
    client.call("npc.players.levels.take_back", **who, level=2)
    assert client.call("npc.training.show", **who)["had"] == []
    assert client.call("npc.training.grant", **who, training=offer[0])["shown"]["members"][0]["training"]
    assert client.call("npc.training.show", **who)["free"] == -1
    assert not client.call("npc.training.withdraw", **who, training=offer[0])["shown"]["members"][0][
        "training"
    ]
