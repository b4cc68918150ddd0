"""Casters are kept up (KG 64): PM and spells come and go, and a user writes their own."""

import pytest

from karczma.app import people
from karczma.app.magic.views import spell_view
from karczma.app.wording import wording_in
from karczma.characters.book.spells import all_spells
from karczma.characters.magic.reading import SAMPLE, Known
from karczma.errors import Refusal
from karczma.messages import LANGUAGES
from tests.app.company import gather
from tests.characters.magic.casters import caster
from tests.client import Client

FIREBALL, EXPLOSION = "magów 3 Ognista kula", "magów 7 Eksplozja"


@pytest.fixture
def client():
    client = Client()
    mage = caster("Mag", 6, "Magiczny pocisk", points=10, INT=90, SZ=60)._replace(purse=100_000)
    (client.mage,) = gather(client, mage)
    return client


def mage(client):
    return people.load(client.context(), client.mage)


def keep(client, op, **arguments):
    return client.call(f"magic.keeping.{op}", person=client.mage, **arguments)


def refused(client, op, **arguments):
    before = dict(client.storage)
    with pytest.raises(Refusal) as refusal:
        keep(client, op, **arguments)
    assert client.storage == before
    return refusal.value.code


def test_points_cost_two_gold_and_sell_for_one(client):
    keep(client, "points", how="buy", amount="30")
    keep(client, "points", how="sell", amount="5")
    assert (mage(client).magic_points, mage(client).purse) == (35, 100_000 - 6000 + 500)
    keep(client, "points", how="buy", amount="10", percent=150)
    assert mage(client).purse == 94_500 - 3000
    client.undo()
    assert (mage(client).magic_points, mage(client).purse) == (35, 94_500)
    assert refused(client, "points", how="buy", amount="473") == "magic.too_dear"
    assert refused(client, "points", how="lose", amount="36") == "magic.stock"
    assert refused(client, "points", how="gain", amount="0") == "magic.no_amount"


def test_a_chosen_spell_costs_half_as_much_again_and_must_be_understood(client):
    keep(client, "acquire", spell=FIREBALL, how="buy")
    assert mage(client).purse == 100_000 - 45_000
    assert refused(client, "acquire", spell=FIREBALL, how="buy") == "magic.has_it"
    (formula,) = client.call("magic.book.spellbook", person=client.mage)["formulas"]
    assert formula["chance"] == 90 - 30
    assert keep(client, "study", spell=FIREBALL, die="61")["key"] == "magic.done.not_understood"
    assert keep(client, "study", spell=FIREBALL, die="60")["values"]["count"] == 3
    assert (mage(client).formulas, mage(client).spells[-1].key) == ((), FIREBALL)
    keep(client, "forget", spell=FIREBALL)
    assert [spell.name for spell in mage(client).spells] == ["Magiczny pocisk"]


def test_a_spell_bought_unseen_is_of_the_circle_and_list(client):
    keep(client, "buy_unseen", circle=2)
    assert (mage(client).purse, mage(client).formulas[0][:7]) == (80_000, "magów 2")
    assert refused(client, "buy_unseen", circle=5) == "magic.not_open"


def test_a_found_formula_of_a_higher_circle_waits(client):
    keep(client, "acquire", spell=EXPLOSION, how="find")
    assert refused(client, "study", spell=EXPLOSION, die="1") == "magic.not_open"
    client.reload()
    assert mage(client).formulas == (EXPLOSION,)


def test_offers_are_the_open_ones_and_a_search_goes_further(client):
    offered = client.call("magic.book.offers", person=client.mage)
    assert (len(offered["spells"]), offered["more"], offered["spells"][0]["circle"]) == (39, 0, 4)
    found = client.call("magic.book.offers", person=client.mage, query="EKSPLOZ")["spells"]
    assert (found[0]["key"], found[0]["gist"], len(found)) == (EXPLOSION, "k100×6 wounds", 3)


def test_an_entry_has_formulas_or_a_casters_figures(client):
    plain, worked = (
        dict(client.call("magic.book.entry", spell=FIREBALL, person=person)["forms"][0]["facts"])
        for person in (None, client.mage)
    )
    assert (plain["Wounds"], plain["Range"]) == ("(POZ/3)k10×10", "SZ m")
    assert (worked["Wounds"], worked["Range"], worked["Area"]) == (
        "2k10×10",
        "60 m",
        "a radius of 2 m",
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_spell_can_be_put_into_words(language):
    for spell in all_spells():
        view = spell_view(wording_in(language), Known(spell, 7), SAMPLE)
        assert all(len(form["facts"]) >= 4 for form in view["forms"]), spell.key


def draft(client, *changes, spell="", **texts):
    opened = client.call("magic.own.opening", person=client.mage, spell=spell)["draft"]
    return {
        "texts": {**opened["texts"], "name": "Lodowa igła", **texts},
        "changes": [*opened["changes"], *changes],
    }


def test_a_users_own_spell_is_kept_and_rewritten(client):
    saved = client.call(
        "magic.own.save", person=client.mage, draft=draft(client, damage="POZ*k10", range="touch")
    )
    assert saved["spell"]["gist"] == "6×k10 wounds"
    key = saved["spell"]["key"]
    client.call("magic.own.save", person=client.mage, draft=draft(client, spell=key, cost="7"), replacing=key)
    client.reload()
    (own,) = mage(client).own_spells
    assert (own.name, own.cost, own.form.damage, own.form.range) == ("Lodowa igła", 7, "POZ*k10", "touch")


SLOWED = {"part": "effect", "target": "SZ", "operation": "/", "amount": "2", "rounds": ""}


@pytest.mark.parametrize(
    ("texts", "changes", "field", "cause"),
    [
        ({"damage": "k10*MOC"}, [], "damage", "MOC"),
        ({"damage": "k10/(POZ-6)"}, [], "damage", "zero"),
        ({"healing": "k10-20"}, [], "healing", "below zero"),
        ({"range": "k10"}, [], "range", "dice"),
        ({"save": "50"}, [], "save", "Name the figure"),
        ({"lasts": "5"}, [], "lasts", "A number goes with"),
        ({}, [SLOWED], "lasts", "leaves no effect"),
        ({"lasts": "5", "lasts_unit": "round"}, [{**SLOWED, "amount": ""}], "effect", "needs an amount"),
        ({"cost_step": "5"}, [], "cost_most", "Give both"),
        ({"circle": "12"}, [], "circle", "from 1 to 11"),
        ({"name": " "}, [], "name", "name"),
    ],
)
def test_an_impossible_formula_is_refused_at_its_field(client, texts, changes, field, cause):
    fault = client.call("magic.own.save", person=client.mage, draft=draft(client, *changes, **texts))["fault"]
    assert (fault["field"], cause in fault["text"], mage(client).own_spells) == (field, True, ())


def test_any_of_the_books_spells_is_a_start_for_ones_own(client):
    for spell in all_spells()[::9]:
        tried = client.call("magic.own.preview", person=client.mage, draft=draft(client, spell=spell.key))
        assert tried["fault"] is None, spell.key
