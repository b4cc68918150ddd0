import pytest

from karczma.app import people
from karczma.characters.figures.combat import combat_of
from karczma.characters.gear import catalogue
from karczma.errors import Refusal
from karczma.messages import LANGUAGES
from tests.app.company import gather, hero
from tests.app.fight.master import Master
from tests.client import Client


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_has_its_own_key_and_every_thing_its_facts_and_page(language):
    client = Client(language=language)
    shelves = {shelf["name"]: shelf for shelf in client.call("book.index.shelves")}
    for shelf in shelves.values():
        tags = {tag for line in shelf["lines"] for tag in line["tags"]}
        assert len({line["key"] for line in shelf["lines"]}) == len(shelf["lines"])
        assert tags == {value for one in shelf["filters"] for value, _ in one["options"]}
    for name, pages in (("gear", range(88, 103)), ("goods", range(105, 108))):
        for line in shelves[name]["lines"]:
            entry = client.call("book.things.entry", shelf=name, name=line["key"])
            assert entry["facts"] and entry["page"] in pages
    lock = next(line for line in shelves["skills"]["lines"] if line["key"] == "Otwieranie zamków")
    assert {lock["name"], lock["alias"]} == {"Otwieranie zamków", "Picking locks"}


def test_gear_is_worked_out_for_a_person_and_leaves_them_as_they_were():
    client = Client()
    (mage,) = gather(client, hero("Ila", "mag", 2, "hobbit"))
    stored, sword = dict(client.storage), catalogue.weapons()["Miecz dwuręczny typowy"]
    entry = client.call("book.things.entry", shelf="gear", name=sword.name, person=mage)
    line = combat_of(people.load(client.context(), mage).with_item("weapon", sword))
    assert (entry["page"], entry["person"], dict(entry["forPerson"])["TR"]) == (91, "Ila", str(line.to_hit))
    assert entry["problems"] and client.storage == stored
    assert client.call("book.index.readers") == [[mage, "Ila"]]
    with pytest.raises(Refusal, match="no_entry"):
        client.call("book.things.entry", shelf="gear", name="Excalibur")


def test_a_monster_in_a_fight_leads_to_its_entry_at_its_level():
    wolf = {"entry": "Wilk leśny", "living": "", "profession": ""}
    master = Master(Client()).send("bestiary.joining.add", side=1, choice=wolf, level=5, count="1").type_in(0)
    found = [
        master.client.call("book.index.creature_of", person=master.fighter(who)["person"]) for who in (0, 1)
    ]
    assert found == [{**wolf, "level": 5}, None]
