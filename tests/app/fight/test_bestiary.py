import json
from pathlib import Path

import pytest

from karczma.errors import Refusal
from tests.app.fight.master import Master
from tests.client import Client

STORED = (Path(__file__).parents[2] / "stored/fight/creature-v1.json").read_text("utf-8")


def choice(entry, living="", profession=""):
    return {"entry": entry, "living": living, "profession": profession}


def page(client, entry, level=0, **more):
    shown = client.call("fight.bestiary.pages.page", choice=choice(entry, **more), level=level)
    return shown | shown["card"] | {"life": shown["card"]["figures"]["ŻYW"]}


def own_lines(client):
    return [line for line in client.call("fight.bestiary.pages.contents")["lines"] if line["own"]]


def copy_of(client, key, attack=(), **fields):
    form = client.call("fight.bestiary.own.form", key=key, copy=True)
    form["fields"] |= fields
    for first in form["attacks"][:1]:
        first |= attack
    return form


def save(client, form):
    return client.call("fight.bestiary.own.save", creature=form)


@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_entry_has_a_page_and_an_unchanged_copy_has_the_same_figures(language):
    client = Client(language=language)
    lines = client.call("fight.bestiary.pages.contents")["lines"]
    for line in lines[language == "en" :: 2]:
        original = page(client, line["key"], 3)
        copied = page(client, save(client, copy_of(client, line["key"])), 3)
        for figure in ("figures", "near", "absorb", "attacks", "traits", "usual"):
            assert copied[figure] == original[figure], (line["key"], figure)


def test_a_page_is_in_the_users_language(client):
    shown = page(client, "Szkielet", living="Wilk leśny")
    assert (shown["name"], shown["attacks"][0]["name"], shown["profession"]) == (
        "Skeleton (Forest wolf)",
        "paws",
        "",
    )
    assert "Fear at first sight (KMG 169): as the fight begins." in shown["text"]
    assert page(client, "Uruk-hai")["profession"] == "gwardzista"


def test_creatures_join_by_a_number_by_dice_or_as_a_usual_encounter(client):
    master = Master(client).send("bestiary.joining.add", side=1, choice=choice("Lew"), level=2, count="2k1+1")
    assert [one["name"] for one in master.fight["fighters"]] == ["Lion 1", "Lion 2", "Lion 3"]
    assert len({one["life"] for one in master.fight["fighters"]}) > 1
    master.send("bestiary.joining.add", side=0, choice=choice("Praszczur"))
    assert 6 <= len(master.fight["fighters"]) - 3 <= 10
    assert len(master.send("play.undo").fight["fighters"]) == 3
    for count, code in (("0", "bestiary.count"), ("198", "fight.too_many"), ("many", "dice.unreadable")):
        with pytest.raises(Refusal, match=code):
            master.send("bestiary.joining.add", side=1, choice=choice("Lew"), level=2, count=count)


def test_an_own_creature_is_changed_removed_and_backed_up(client):
    key = save(client, copy_of(client, "Wilk leśny", {"kl": "100"}, name=" Fenrir ", ŻYW="1 000"))
    assert (page(client, key)["life"], page(client, key)["attacks"][0]["damage"]) == (1025, {"kl": 126})
    form = client.call("fight.bestiary.own.form", key=key, copy=False)
    assert save(client, form | {"fields": form["fields"] | {"ŻYW": "5"}}) == key
    assert page(client, key)["life"] == 30
    client.undo()
    master = Master(client).send(
        "bestiary.joining.add", side=1, choice=choice("Zombie", key), level=0, count=""
    )

    other = Client(name="other")
    records = {name: json.loads(text) for name, text in client.storage.items()}
    other.drop({"backup.json": json.dumps({"format": "karczma", "version": 1, "records": records})})
    assert [(line["name"], line["like"]) for line in own_lines(other)] == [("Fenrir", "Wilk leśny")]

    client.call("fight.bestiary.own.remove", key=key)
    with pytest.raises(Refusal, match="gone"):
        page(client, key)
    assert master.resume().fight["fighters"][0]["name"] == "Zombie (Fenrir)"
    client.undo()
    assert page(client, key)["life"] == 1025


@pytest.mark.parametrize(
    ("entry", "fields", "attack", "code", "field"),
    [
        ("Lew", {"name": " "}, {}, "name", "name"),
        ("Lew", {"name": "lion"}, {}, "name_taken", "name"),
        ("Lew", {"ŻYW": "0"}, {}, "number", "ŻYW"),
        ("Lew", {"SF": "²"}, {}, "number", "SF"),
        ("Lew", {"number_min": "5"}, {}, "number", "number_max"),
        ("Lew", {}, {"delay": ""}, "number", "0.delay"),
        ("Lew", {}, {"kl": ""}, "no_damage", "0.kl"),
        ("Lew", {}, {"attack": "paws"}, "attack_twice", "1.attack"),
        ("Zombie", {"x_SF": "1e9"}, {}, "multiplier", "x_SF"),
        ("Ork", {"growth": "Smok"}, {}, "no_attack", None),
    ],
)
def test_a_mistake_names_its_field(client, entry, fields, attack, code, field):
    with pytest.raises(Refusal) as caught:
        save(client, copy_of(client, entry, attack, **fields))
    assert (caught.value.code, caught.value.values.get("field")) == (f"bestiary.{code}", field)
    assert not client.storage


def test_the_first_format_still_opens_and_a_damaged_one_is_set_aside(client):
    client.drop({"creature.json": STORED})
    shown = page(client, own_lines(client)[0]["key"])
    assert (shown["name"], shown["life"], "Venom" in shown["traits"][0][1]) == ("Wilk cmentarny", 145, True)
    client.storage |= {key: text.replace('"120"', '"-1"') for key, text in client.storage.items()}
    assert own_lines(client) == []
    assert len(client.call("shell.backup.overview")["aside"]) == 1


def test_the_one_that_was_rolled_on_its_page_is_the_one_that_joins(client):
    dragon = choice("Smok czerwony")
    shown = client.call("fight.bestiary.pages.page", choice=dragon, level=4, seed="one")
    master = Master(client).send(
        "bestiary.joining.add", side=1, choice=dragon, level=4, count="1", seed="one"
    )
    assert master.fight["fighters"][0]["life"] == shown["card"]["figures"]["ŻYW"]
