import re

import pytest

from karczma.app import people
from karczma.characters.effects import Effect
from karczma.characters.figures.combat import combat_of
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Gear
from karczma.characters.skills.table import skills_by_name
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.messages import LANGUAGES
from tests.app.company import gather, hero
from tests.app.fight.master import Master
from tests.client import Client


def judge(client, tested, subject, dice=None, rolls=False, **trial):
    trial = {"subject": subject, "use": "", "divisor": 1, "modifier": "", **trial}
    return client.call("skills.trials.judge", tested=tested, trial=trial, dice=dice or {}, rolls=rolls)


def load(client, person):
    return people.load(client.context(), person)


def test_a_card_leads_with_few_skills_and_a_guards_with_none():
    client = Client()
    gather(client, hero("Nodek", "zlodziej", 3), hero("Straż", "gwardzista", 5))
    thief, guard = (one["skills"] for one in client.call("npc.generate.show")["shown"]["members"])
    assert [one["label"] for one in thief if one["leads"]] == [
        "Finding hidden devices",
        "Picking locks",
        "Hiding in shadows",
    ]
    assert (len(thief), len(guard), any(one["leads"] for one in guard)) == (18, 18, False)


def test_the_parts_add_up_to_the_chance_with_effects_a_share_and_a_modifier():
    client, blind = Client(), Effect("skills", 2, "spell", "Ślepota", "/")
    tested = gather(client, hero("Nodek", "zlodziej", 3, effects=(blind,)))
    for modifier in ("+15", "−200"):
        (row,) = judge(client, tested, "Otwieranie zamków", divisor=2, modifier=modifier)["rows"]
        (_, _, dexterity), (_, _, wit), *_ = row["parts"]
        assert row["chance"] == sum(value for _, _, value in row["parts"])
        assert row["chance"] == ((dexterity + wit) // 2 // 2 + 15 if modifier == "+15" else 0)


def test_real_dice_stand_and_the_site_rolls_for_the_rest_who_have_the_skill():
    client = Client()
    tested = gather(
        client, *(hero(name, kind, 1) for name, kind in (("A", "zlodziej"), ("B", "kupiec"), ("C", "mag")))
    )
    stored = dict(client.storage)
    typed, thrown, lacking = judge(client, tested, "Otwieranie zamków", {tested[0]: "00"}, rolls=True)["rows"]
    assert (typed["die"], typed["passed"]) == (100, False)
    assert thrown["passed"] == (thrown["die"] <= thrown["chance"])
    assert (lacking["chance"], lacking["die"], lacking["passed"]) == (None, None, None)
    assert client.storage == stored


def test_a_failed_save_names_the_skill_that_grants_another():
    client = Client(language="pl")
    tested = gather(client, hero("Brat", "kaplan-walczacy", 0), hero("Wit", "wojownik", 0))
    rows = judge(client, tested, "Odp3", dict.fromkeys(tested, "100"), divisor=10)["rows"]
    assert [row["secondSave"] for row in rows] == ["Odporność na zaklęcia", ""]


@pytest.mark.parametrize(
    ("die", "modifier", "code"),
    [
        ("101", "", "skills.die"),
        ("x", "", "skills.die"),
        ("", "dużo", "skills.modifier"),
        ("", "1000", "skills.modifier"),
    ],
)
def test_what_cannot_be_read_is_refused(die, modifier, code):
    client = Client()
    tested = gather(client, hero("Wit", "wojownik", 0))
    with pytest.raises(Refusal) as refused:
        judge(client, tested, "SF", {tested[0]: die}, modifier=modifier)
    assert refused.value.code == code


def test_a_knights_wrath_raises_to_hit_for_its_time_and_does_not_stack():
    """KG 119: 5, and 5 more for each 3 levels, for 3 rounds and one a level."""
    client = Client()
    (knight,) = gather(client, hero("Tan", "rycerz", 7))
    calm = combat_of(load(client, knight)).to_hit
    for _ in range(2):
        client.call("skills.entries.use", name="Gniew rycerski", person=knight, targets=[knight])
    angry = load(client, knight)
    assert [combat_of(angry.after(rounds, Chance(0))).to_hit - calm for rounds in (0, 9, 10)] == [15, 15, 0]
    client.call("skills.entries.stop", name="Gniew rycerski", person=knight)
    assert load(client, knight).effects == ()
    client.undo()
    assert load(client, knight).effects == angry.effects


def test_a_prayer_reaches_companions_and_a_paladins_hands_heal():
    """KG 137 and 122."""
    client = Client()
    priest, paladin, hurt = gather(
        client,
        hero("Brat", "kaplan-walczacy", 10),
        hero("Tan", "paladyn", 4),
        hero("Wit", "wojownik", 0, wounds=55),
    )
    entry = client.call("skills.entries.entry", name="Modlitwa", person=priest)
    assert (entry["on"], [name for _, name in entry["company"]]) == ("companions", ["Brat", "Tan", "Wit"])
    before = combat_of(load(client, hurt))
    client.call("skills.entries.use", name="Modlitwa", person=priest, targets=[paladin, hurt])
    after = combat_of(load(client, hurt))
    assert (after.to_hit - before.to_hit, after.near - before.near) == (20, 20)
    for wounds in (15, 0):
        client.call("skills.entries.use", name="Przywrócenie witalności", person=paladin, targets=[hurt])
        assert load(client, hurt).wounds == wounds
    with pytest.raises(Refusal, match="not_used"):
        client.call("skills.entries.use", name="Furia", person=priest, targets=[priest])


def test_only_a_paladins_prayer_and_a_priests_add_up():
    """KG 123 and 137."""
    client = Client(language="en")
    priest, other, paladin = gather(
        client,
        hero("Brat", "kaplan-walczacy", 10),
        hero("Ojciec", "kaplan-niewalczacy", 10),
        hero("Tan", "paladyn", 4),
    )
    calm = combat_of(load(client, paladin)).to_hit
    for person, gain in ((priest, 20), (paladin, 30), (other, 30), (paladin, 30)):
        client.call("skills.entries.use", name="Modlitwa", person=person, targets=[paladin])
        assert combat_of(load(client, paladin)).to_hit - calm == gain
    assert client.call("skills.entries.entry", name="Modlitwa", person=paladin)["atWork"]
    client.call("skills.entries.stop", name="Modlitwa", person=paladin)
    assert combat_of(load(client, paladin)).to_hit - calm == 20
    assert not client.call("skills.entries.entry", name="Modlitwa", person=paladin)["atWork"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_has_its_words_and_pages(language):
    client = Client(language=language)
    for name, skills in skills_by_name().items():
        variants = client.call("skills.entries.entry", name=name)["variants"]
        assert sorted(page for one in variants for _, _, page in one["sources"]) == sorted(
            one.page for one in skills
        )
        assert not re.search(r"[*/]|POZ|aZR|aSZ|Odp\d", str([one["facts"] for one in variants])), name


def duel(skilled):
    master = Master(Client())
    (person,) = gather(master.client, skilled)
    master.send("sides.add_members", side=0, members=[person], players=True)
    return master.type_in(1, life="5000", speed="1", delay="9").begin(), person


def test_battle_frenzy_halves_the_delay_in_the_fight_for_a_round_a_level():
    """KG 109."""
    master, warrior = duel(hero("Wit", "wojownik", 2))

    def attack():
        return master.resume().ask("actions.sheet", who=0)["card"]["attacks"][0]

    calm = attack()
    master.client.call("skills.entries.use", name="Szał bitewny", person=warrior, targets=[warrior])
    assert (attack()["delay"], attack()["attacks"]) == (max(1, calm["delay"] // 2), 2 * calm["attacks"])
    master.send("play.next_round").send("play.next_round")
    assert attack() == calm


def test_a_black_knights_smiting_adds_to_a_blow_that_wounds():
    """KG 126: 5 wounds a level."""
    master, knight = duel(hero("Mor", "czarny-rycerz", 10, gear=Gear(catalogue.weapons()["Sztylet typowy"])))
    master.client.call("skills.entries.use", name="Porażenie złem", person=knight, targets=[knight])
    blow = master.resume().strike(rolls={"hit": "20", "damage": "51"}).events[0]["blow"]
    assert 5000 - master.fighter(1)["left"] == blow["harms"][0]["wounds"] + 50
