"""Packs, the market and loot."""

import pytest

from karczma.app import people
from karczma.app.party.seating import load_party
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Gear
from karczma.characters.things.pack import added
from karczma.characters.things.trade import owned
from karczma.errors import Refusal
from tests.app.npc.table import keep_guards

CHAIN_MAIL = catalogue.armours()["Kolczuga lekka"]
SWORD, AXE = (catalogue.weapons()[name] for name in ("Miecz długi typowy", "Topór bojowy typowy"))
HOARD = "60A2, 40B1, 40D1, 20C1 (mag)"


def buy(table, key, place=0, **args):
    return table.ask("market.buy", person=table.ids[place], key=key, **args)


def test_a_purchase_comes_out_of_the_purse_at_the_prices_of_the_place(table):  # KG 106
    table.ask("market.set_prices", percent="150")
    assert buy(table, "missiles/Strzała", count="3")["said"] == "Bought: Arrow × 30, for 2 gold 25 silver."
    assert (table.person(0).purse, table.stack(0, "Arrow")["weight"]) == (1775, 7.5)
    table.undo()
    assert (table.person(0).purse, table.person(0).pack) == (2000, ())


def test_a_purchase_beyond_the_purse_is_refused_with_its_cause(table):
    code, values = table.refusal("market.buy", person=table.ids[0], key="travel/Namiot rycerski")
    assert (code, values) == ("too_poor", {"name": "Nodek", "purse": "20 gold", "price": "120 gold"})


def test_a_load_past_sf_is_warned_of_and_a_mule_takes_it_off(table):  # KG 106-107
    assert "with SF" in buy(table, "travel/Namiot rycerski", 3, count="2", free=True)["warning"]
    assert table.view["members"][3]["overloaded"]
    buy(table, "stable/Muł (udźwig 600)", 3)
    assert not table.view["members"][3]["overloaded"]


def test_the_market_is_searched_in_either_language_and_sells_silver_and_meals(table):
    def found(sought, **args):
        return table.ask("market.browse", person=table.ids[0], sought=sought, **args)["wares"]

    assert (
        [ware["key"] for ware in found("pochod")]
        == [ware["key"] for ware in found("TORCH")]
        == ["light/Pochodnia"]
    )
    assert found("pierscien wiary")[0]["thing"]["about"] == "KMG 111"
    table.change(0, purse=10 * SWORD.price + 3)
    buy(table, f"weapons/{SWORD.name}", silver=True)
    buy(table, "meals/Gulasz z opasa")
    assert (table.person(0).purse, [thing.metal for thing, _ in table.person(0).pack]) == (0, ["silver"])


@pytest.mark.parametrize(
    ("ware", "kind", "slot", "figures"),
    [
        (
            "Miecz Miecz Prawdy",
            "Miecz długi typowy",
            "weapon",
            {"magic_to_hit": 20, "magic_damage": 60},
        ),  # KMG 129
        (
            "Zbroja magiczna Nicości",
            "Kolczuga lekka",
            "armour",
            {"defence": 2 * CHAIN_MAIL.defence},
        ),  # KMG 133
    ],
)
def test_magic_gear_added_by_name_is_given_a_kind_and_then_used(table, ware, kind, slot, figures):
    def newest(shelf):
        return next(one["key"] for one in table.pack(0)["stacks"] if one["magic"] and one["shelf"] == shelf)

    table.ask("market.buy", person=table.ids[0], key=f"magic/{ware}")
    table.ask("things.choose_kind", person=table.ids[0], key=newest("magic"), kind=kind)
    table.ask(
        "things.wield", person=table.ids[0], key=newest("weapons" if slot == "weapon" else slot), slot=slot
    )
    item = getattr(table.person(0).gear, slot)
    assert (item.name, {name: getattr(item, name) for name in figures}) == (kind, figures)
    assert [one["slot"] for one in table.pack(0)["stacks"] if one["magic"]] == [slot]


def test_a_weapon_put_away_is_kept(table):
    table.change(0, gear=Gear(SWORD), pack=((AXE, 1),))
    table.ask("things.wield", person=table.ids[0], key=table.pack(0)["stacks"][1]["key"], slot="weapon")
    assert (table.person(0).gear.weapon, table.person(0).pack) == (AXE, ((SWORD, 1),))
    table.ask("things.put_away", person=table.ids[0], slot="weapon")
    assert (table.person(0).gear, table.person(0).pack) == (Gear(), added([(SWORD, 1), (AXE, 1)]))
    assert (
        table.refusal(
            "things.wield", person=table.ids[0], key=table.pack(0)["stacks"][0]["key"], slot="armour"
        )[0]
        == "wrong_slot"
    )


def test_a_player_who_is_given_gear_on_the_card_pays_for_it_and_keeps_the_old(table):
    table.change(0, gear=Gear(AXE), purse=200)
    with pytest.raises(Refusal, match="too_poor"):
        table.call("npc.gear.equip", member=table.ids[0], slot="weapon", name=SWORD.name)
    table.change(0, purse=SWORD.price + 1)
    table.call("npc.gear.equip", member=table.ids[0], slot="weapon", name=SWORD.name)
    assert (table.person(0).purse, table.person(0).gear.weapon, table.person(0).pack) == (
        1,
        SWORD,
        ((AXE, 1),),
    )
    table.call("npc.gear.equip", member=table.ids[0], slot="weapon", name=AXE.name)
    assert (table.questions, table.person(0).purse, table.person(0).pack) == ([], 1, ((SWORD, 1),))


def test_things_pass_between_people_spares_first(table):
    table.change(0, gear=Gear(SWORD), pack=((SWORD, 1),))
    deal = {"person": table.ids[0], "key": table.pack(0)["stacks"][0]["key"], "to": table.ids[1]}
    assert table.refusal("things.give", count="3", **deal) == ("too_few", {"count": 2, "input": "count"})
    table.ask("things.give", count="1", **deal)
    assert (table.person(0).gear.weapon, table.person(0).pack) == (SWORD, ())
    table.ask("things.give", count="1", **deal)
    assert (table.person(0).gear.weapon, table.person(1).pack) == (None, ((SWORD, 2),))


def test_a_thing_of_ones_own_stays_as_typed_and_sells_for_half(table):
    table.ask("things.add_own", person=table.ids[0], name="Derka", count="3", weight="0,25", price="1,5")
    deal = {"person": table.ids[0], "key": table.stack(0, "Derka")["key"]}
    table.ask("things.sell", count="1", **deal)
    table.ask("things.sell", count="1", price="5 sr", **deal)
    assert (table.person(0).purse, table.stack(0, "Derka")["weight"]) == (2080, 0.25)
    for weight in ("-1", "1,234", "ciężka", "1e3"):
        assert (
            table.refusal("things.add_own", person=table.ids[0], name="x", count="1", weight=weight)[0]
            == "weight"
        )


def test_a_thing_sold_on_two_devices_shows_as_a_debt_until_it_is_written_off(table):
    table.change(0, gear=Gear(), pack=((SWORD, 1),))
    phone, deal = table.twin(), {"person": table.ids[0], "key": table.pack(0)["stacks"][0]["key"]}
    for device in (table, phone):
        device.ask("things.sell", count="1", price="1", **deal)
    table.take_from(phone)
    assert (table.person(0).purse, table.pack(0)["stacks"][0]["count"]) == (2200, -1)
    table.ask("things.write_off", **deal)
    assert table.person(0).pack == ()


def wealth(table):
    """Of the party and of the heap."""
    context = table.context()
    everyone = people.find_all(context, [*table.ids, *table.looted]).values()
    return sum(one.purse for one in everyone), added(*map(owned, everyone))


def test_loot_is_conserved_through_sharing_undoing_and_merging(table):
    table.for_all("loot.roll", code=HOARD)
    table.looted = load_party(table.context(), table.party).loot
    before, phone, things = wealth(table), table.twin(), table.for_all("loot.show")["things"]
    for device, thing in ((table, things[0]), (phone, things[0]), (phone, things[1]), (table, things[2])):
        device.for_all("loot.take", key=thing["key"], count=1, to=table.ids[1])
    taken = table.undo_token
    for device in (table, phone):
        device.for_all("loot.share")
    table.call("store.undo", token=taken)
    table.take_from(phone)
    assert wealth(table) == before
    assert min(table.each("purse")) > 2000
    assert table.for_all("loot.show")["coins"] == ""


def test_selling_the_loot_leaves_what_is_remarkable_and_leaving_it_frees_the_room(table):
    size = len(table.storage)
    table.for_all("loot.roll", code=HOARD)
    table.for_all("loot.share", selling=True)
    left = table.for_all("loot.show")
    assert any(thing["magic"] for thing in left["things"])
    assert [
        thing
        for thing in left["things"]
        if thing["price"] and not (thing["magic"] or "KMG" in thing["marks"])
    ] == []
    assert table.refusal("loot.share", selling=True)[0] == "nothing_to_share"
    table.for_all("loot.leave")
    assert (table.view["has_loot"], len(table.storage)) == (False, size + 1)


def test_an_inn_of_the_generator_has_a_sign_and_prices_that_the_party_pays(table):
    members = table.call("npc.generate.roll_preset", name="tavern")["view"]["shown"]["members"]
    (keeper,) = (one for one in members if one["inn"])
    table.ask("market.stay_at", person=keeper["id"])
    place = table.ask("parties.show")["place"]
    assert place == keeper["inn"]
    keep_guards(table)
    assert [one.inn for one in table.members()] == [None] * len(table.members())
