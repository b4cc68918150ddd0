"""One person on two devices: what merges by itself, what the user is asked, and how much room it takes."""

import json
from hashlib import sha1
from pathlib import Path

import pytest

from karczma.app import people
from karczma.app.npc.records import GROUP, PERSON, ROSTER_BUDGET
from karczma.app.store import aside_key
from karczma.characters.book.experience import min_experience
from karczma.characters.effects import Effect
from karczma.characters.gear import catalogue
from karczma.characters.ledger.accounts import Amounts, Line
from karczma.characters.storage.packing import pack_characters
from karczma.characters.things.goods import all_goods
from karczma.characters.things.pack import added
from karczma.errors import Refusal
from tests.app.npc.players import created
from tests.app.npc.table import keep_guards, roll, show
from tests.characters.people import rolled
from tests.client import Client

RELEASE_2 = (Path(__file__).parents[1] / "stored/release-2/release-2-backup.json").read_text()


def backup(client):
    return client.call("shell.backup.export")["text"]


def send(sender, receiver, who):
    return receiver.call("npc.links.follow", link=sender.call("npc.links.make", member=who))


def exchange(*devices):
    for device, file in zip(devices, [backup(one) for one in reversed(devices)], strict=True):
        device.drop({"backup.json": file})


def person(client, who):
    return people.load(client.context(), who)


def change(client, who, line=None, **fields):
    client.run(lambda context: people.put(context, people.load(context, who)._replace(**fields), line))


def wound(client, who, amount):
    client.call("npc.members.wound", member=who, amount=str(abs(amount)), heal=amount < 0)


def settle(client, who, fight="ambush", **total):
    client.run(lambda context: people.settle(context, who, fight, Amounts(**total)))


@pytest.fixture
def table(client):
    """A laptop and a phone that hold the same group, and the id of its first member."""
    group, phone = keep_guards(client, level0="0", upto0="")["group"], Client(name="phone")
    client.call("npc.generate.clear")
    phone.drop({"backup.json": backup(client)})
    return client, phone, client.members(group)[0].id


def test_three_exchanges_of_backups_leave_one_group_with_every_wound(table):
    *devices, who = table
    for turn in range(3):
        wound(devices[turn % 2], who, 10 + turn)
        exchange(*devices)
    assert [(len(show(one)["groups"]), person(one, who).wounds) for one in devices] == [(1, 33)] * 2


def test_someone_removed_from_a_group_stays_out_on_both_devices_until_they_are_put_back(table):
    laptop, phone, who = table
    group, link = show(laptop)["groups"][0]["id"], laptop.call("npc.links.make", member=who)
    old = backup(phone)
    laptop.call("npc.members.remove", group=group, member=who)
    phone.call("npc.members.duplicate", group=group, member=1)
    exchange(laptop, phone)
    stored = dict(laptop.storage)
    laptop.drop({"old.json": old})
    assert laptop.storage == stored
    assert [(len(one.members(group)), people.find(one.context(), who)) for one in (laptop, phone)] == [
        (6, None)
    ] * 2
    phone.call("npc.links.follow", link=link)
    phone.call("npc.roster.save", member=who, into=group)
    exchange(laptop, phone)
    assert [len(one.members(group)) for one in (laptop, phone)] == [7, 7]


def test_a_link_that_comes_back_is_the_same_person_and_says_what_changed(client):
    group, phone = keep_guards(client, level0="0", upto0="")["group"], Client(name="phone")
    who = client.members(group)[0].id
    change(client, who, secret="Zdrajca")
    send(client, phone, who)
    assert person(phone, who).secret == ""
    phone.call("npc.players.levels.reward", member=who, experience="257")
    phone.call("npc.players.levels.take", member=who, career=0, level=1, fields={})
    client.call("npc.players.levels.reward", member=who, gold="3")
    (report,) = send(phone, client, who)["changes"]
    assert report["values"]["changes"].startswith("level 1, +\u00a0257\u00a0PD")
    back = person(client, who)
    assert (back.build.level, back.experience, back.purse, back.secret) == (1, 257, 300, "Zdrajca")
    assert (len(client.members(group)), len(client.members()), client.questions) == (6, 6, [])
    assert [line.kind for line in people.history(back)].count("award") == 2
    assert send(phone, client, who)["changes"] == []


@pytest.mark.parametrize(("takes_theirs", "name"), [(False, "Ala"), (True, "Ola")])
def test_where_both_changed_a_field_the_user_sees_both_and_picks(table, takes_theirs, name):
    laptop, phone, who = table
    for device, text in ((laptop, "Ala"), (phone, "Ola")):
        device.call("npc.members.write", member=who, field="name", text=text)
    phone.call("npc.members.write", member=who, field="note", text="Kuleje.")
    laptop.answer = takes_theirs
    send(phone, laptop, who)
    assert [(one["subject"], one["ours"], one["theirs"]) for one in laptop.dilemmas] == [
        ("name", "Ala", "Ola")
    ]
    send(laptop, phone, who)
    assert phone.questions == []
    assert {(person(one, who).person.name, person(one, who).note) for one in (laptop, phone)} == {
        (name, "Kuleje.")
    }


def test_two_levels_taken_on_two_devices_are_one_question(table):
    *devices, who = table
    for device in devices:
        device.call("npc.players.levels.reward", member=who, experience="1")
        device.call("npc.players.levels.take", member=who, career=0, level=1, fields={})
    send(*devices, who)
    (dilemma,) = devices[1].dilemmas
    assert dilemma["subject"] == "level and figures" and dilemma["ours"] != dilemma["theirs"]
    merged = person(devices[1], who)
    assert (merged.build.level, merged.experience) == (1, min_experience(1) + 1)
    devices[1].call("npc.players.levels.take_back", member=who, level=1)
    assert person(devices[1], who).experience == 2


def test_effects_come_and_go_with_no_question(table):
    laptop, phone, who = table
    poison, blessing = Effect("wounds", 2, "poison", rounds=9), Effect("TR", 5, "spell", "Błogosławieństwo")
    change(laptop, who, effects=(poison, blessing))
    exchange(laptop, phone)
    change(laptop, who, effects=(poison._replace(rounds=7),))
    change(phone, who, effects=(poison._replace(rounds=4), blessing))
    exchange(laptop, phone)
    assert [(one.questions, person(one, who).effects) for one in (laptop, phone)] == [
        ([], (poison._replace(rounds=4),))
    ] * 2


def test_one_wound_healed_on_both_devices_leaves_no_credit(table):
    *devices, who = table
    wound(devices[0], who, 10)
    for amounts, expected in (((0, 0), 10), ((-10, -10), 0), ((5, 3), 8)):
        for device, amount in zip(devices, amounts, strict=True):
            amount and wound(device, who, amount)
        exchange(*devices)
        assert [person(one, who).wounds for one in devices] == [expected] * 2


def test_a_fight_counts_once_however_often_and_wherever_it_is_settled(table):
    laptop, phone, who = table
    settle(phone, who)
    assert person(phone, who).experience is None, "what was never given is not taken"
    for device in (laptop, laptop, phone):
        settle(device, who, wounds=30, experience=500)
    wound(phone, who, 4)
    for _ in range(2):
        exchange(laptop, phone)
        assert {(person(one, who).wounds, person(one, who).experience) for one in (laptop, phone)} == {
            (34, 500)
        }
    settle(laptop, who, wounds=20)
    send(laptop, phone, who)
    assert (person(phone, who).wounds, person(phone, who).experience) == (24, 0)


def test_two_devices_that_play_on_in_one_fight_keep_one_version_of_it_and_all_else(table):
    """The two versions share their first blows, so their sum would be true of neither."""
    laptop, phone, who = table
    settle(laptop, who, wounds=10)
    exchange(laptop, phone)
    settle(laptop, who, wounds=15)
    wound(laptop, who, 100)
    for total in (12, 17):
        settle(phone, who, wounds=total)
    exchange(laptop, phone)
    assert [person(one, who).wounds for one in (laptop, phone)] == [117, 117]
    settle(laptop, who, wounds=15)
    exchange(laptop, phone)
    assert [person(one, who).wounds for one in (laptop, phone)] == [115, 115]


def test_someone_deleted_and_restored_from_an_old_backup_loses_nothing_that_the_other_device_knows(table):
    laptop, phone, who = table
    wound(laptop, who, 1)
    old = backup(laptop)
    wound(laptop, who, 10)
    send(laptop, phone, who)
    laptop.call("npc.roster.remove", group=show(laptop)["groups"][0]["id"])
    assert PERSON.key(who) not in laptop.storage
    laptop.drop({"old.json": old})
    wound(laptop, who, 100)
    exchange(laptop, phone)
    assert person(laptop, who).wounds == person(phone, who).wounds == 111


def test_an_import_can_be_undone_after_a_later_wound_and_then_made_again(table):
    laptop, phone, who = table
    wound(phone, who, 10)
    send(phone, laptop, who)
    arrival = laptop.undo_token
    wound(laptop, who, 3)
    laptop.call("store.undo", token=arrival)
    assert person(laptop, who).wounds == 3
    send(phone, laptop, who)
    assert person(laptop, who).wounds == 13


def test_an_id_is_not_used_again_after_an_undo(client):
    group = keep_guards(client)["group"]
    added_ids = []
    for _ in range(2):
        client.call("npc.members.duplicate", group=group, member=0)
        added_ids.append(client.members(group)[1].id)
        client.undo()
    assert len(set(added_ids)) == 2


def test_the_latest_level_can_be_taken_back_a_week_later(client):
    roll(client, race="elf", profession0="mag", level0="2")
    (before,) = client.members()
    client.call("npc.figures.overwrite", member=0, figure="INT", text="150")
    client.call("npc.players.levels.take", member=0, career=0, level=3, fields={})
    client.call("npc.players.levels.reward", member=0, gold="5")
    client.reload()
    view = client.call("npc.players.levels.take_back", member=0, level=3)
    (after,) = client.members()
    assert after == before._replace(purse=500, overwritten=(("INT", 150),), ledger=after.ledger)
    assert [line["what"] for line in view["history"]] == ["Level 3 taken back", "Award", "Level 3"]
    with pytest.raises(Refusal, match="no_level_to_take_back"):
        client.call("npc.players.levels.take_back", member=0, level=2)


def release_2_device(name, edit=lambda rows: None):
    records = json.loads(RELEASE_2)["records"]
    edit(records["npc.group/wydanie23"]["data"]["characters"]["rows"])
    groups = {
        key: json.dumps(one, separators=(",", ":")) for key, one in records.items() if "npc.group" in key
    }
    return Client(groups, name=name)


def test_two_devices_with_one_release_2_group_agree_on_who_is_who():
    def parted(rows):
        rows[3][3]["wounds"] = 9
        rows[0] = ["Obcy", *rows[1][1:]]

    laptop, phone = release_2_device("laptop"), release_2_device("phone", parted)
    laptop.drop({"backup.json": backup(phone)})
    assert [(one["title"], one["ours"], one["theirs"]) for one in laptop.dilemmas] == [
        ("Ugusza", "81 / 127", "118 / 127")
    ]
    lives = {one.person.name: one.life for one in laptop.members("wydanie23")}
    assert lives == {"Aerevandir": 110, "Haroldis": 134, "Kissasha": 191, "Ugusza": 118, "Obcy": 134}


def test_a_roster_filled_to_release_2s_limit_opens_unchanged_and_takes_a_wound():
    data = {"name": "Armia", "numbers": list(range(200)), "next": 200, "unstored": 0, "recipe": None}
    people_packed = pack_characters(rolled("any", ("any", range(16)), sex="any", copies=200))
    text = json.dumps({"v": 2, "data": {**data, "characters": people_packed}}, separators=(",", ":"))
    groups = {GROUP.key(f"g{at:011}"): text for at in range(3_200_000 // (len(text) + 22))}
    client = Client(dict(groups))
    listed = client.call("npc.roster.listing")["groups"]
    assert sum(one["total"] for one in listed) == 200 * len(groups) > 20_000
    client.call("npc.members.wound", group=listed[-1]["id"], member=199, amount="5", heal=False)
    assert client.members(listed[-1]["id"])[199].wounds == 5
    assert groups.items() < client.storage.items(), "nothing is converted in storage, so no room is needed"
    converted = GROUP.text(client.context().store.get(GROUP, listed[-1]["id"]))
    assert (len(converted) + 22) * len(groups) < ROSTER_BUDGET, "so its backup can be restored"


def test_a_year_of_play_fits_a_link_and_six_such_fit_the_storage(client):
    """A player's level-10 mage with 30 things, played weekly on a laptop and a phone."""
    who = created(client, race__race="elf", profession__profession="mag")["member"]
    phone = Client(name="phone")
    goods = [one.piece for one in all_goods().values() if one.piece][:60:3]
    things = [*goods, *list(catalogue.weapons().values())[::9][:10]]
    for week in range(52):
        client.now = phone.now = f"2027-{week // 5 + 1:02}-{week % 5 * 5 + 1:02}T19:{week:02}:00"
        for fight in range(2):
            settle(
                client,
                who,
                sha1(bytes((week, fight))).hexdigest()[:12],
                wounds=20 + week,
                experience=30 + week,
            )
        change(client, who, Line("rest"), wounds=0, purse=person(client, who).purse + 1234 + week)
        if week % 5 == 0 or week == 51:
            send(client, phone, who)
        buyer = phone if week % 2 and week > 5 else client
        had = person(buyer, who)
        change(
            buyer, who, Line("award"), purse=had.purse - 77, pack=added(had.pack, [(things[week % 30], 1)])
        )
        if week % 5 == 0 and week < 50:
            phone.call("npc.players.levels.take", member=who, career=0, level=week // 5 + 1, fields={})
            send(phone, client, who)
    send(phone, client, who)
    veteran = person(client, who)
    assert (veteran.build.level, len(veteran.pack)) == (10, 30)
    assert len("https://example.org/karczma/#/sheet?c=" + client.call("npc.links.make", member=who)) < 2000
    assert 6 * len(client.storage[PERSON.key(who)]) < 250_000


def as_an_older_tab(storage):
    """It sets aside each group and output that it looks at."""
    for key in [key for key in storage if key.startswith(("npc.group/", "npc.output"))]:
        text = storage.pop(key)
        storage[aside_key("newer", key, text)] = text


def test_what_a_tab_of_an_older_build_sets_aside_is_still_here_and_is_not_written_back_for_ever(client):
    who = keep_guards(client)
    for name in ("Brama", "Mury"):
        as_an_older_tab(client.storage)
        hidden = dict(client.storage)
        for tab in (client, Client(client.storage, name="later")):
            assert (show(tab)["shown"]["total"], tab.call("shell.backup.overview")["aside"]) == (6, [])
        assert client.storage == hidden
        client.call("npc.roster.rename", group=who["group"], name=name)
        assert [key for key in client.storage if "npc.group" in key] == [GROUP.key(who["group"])]
    as_an_older_tab(client.storage)
    client.call("npc.roster.remove", group=who["group"])
    client.reload()
    assert show(client)["groups"] == []


def test_a_set_aside_group_joins_the_one_that_has_taken_its_place(client):
    who = keep_guards(client)
    key = GROUP.key(who["group"])
    smaller = client.storage[key]
    client.call("npc.members.duplicate", **who)
    client.storage |= {aside_key("newer", key, client.storage[key]): client.storage[key], key: smaller}
    assert (show(client)["shown"]["total"], client.call("shell.backup.overview")["aside"]) == (7, [])


def test_a_wound_that_waited_for_room_and_another_tabs_both_count(table):
    laptop, _, who = table
    key, stalled = PERSON.key(who), Client(name="stalled")
    settle(laptop, who, wounds=1)
    base = laptop.storage[key]
    stalled.storage.update(laptop.storage)
    wound(stalled, who, 10)
    settle(stalled, who, wounds=3)
    wound(laptop, who, 100)
    laptop.call("shell.backup.merge_waiting", texts={key: stalled.storage[key]}, bases={key: base})
    settle(laptop, who, wounds=3)
    assert person(laptop, who).wounds == 113
