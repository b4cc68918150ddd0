"""Several parties, their journals, and two devices."""

from tests.app.party.campaign import campaign, size
from tests.app.party.table import AN_INN_NIGHT, Table


def note(table, text):
    table.ask("journal.note", party=table.party, text=text)


def rewrite_last(table, text):
    (evening,) = table.ask("journal.read", party=table.party, evenings=1)["evenings"]
    table.ask("journal.rewrite", evening=evening["id"], entry=evening["entries"][-1]["id"], text=text)


def test_the_example_is_a_party_to_play_with():
    table = Table()
    assert table.ask("parties.show")["party"] is None
    table.ask("example.create")
    assert [one["magic_points"] is not None for one in table.view["members"]] == [False, False, False, True]
    assert len(table.view["encounters"]) == 1


def test_parties_keep_their_own_dates_and_journals_and_share_their_people(table):
    note(table, "Pierwsza")
    table.for_all("days.rest", stay=AN_INN_NIGHT)
    table.ask("parties.create", name=" Druga  drużyna", who=table.ids[:1])
    second = table.view
    assert (second["name"], second["date"][2], second["latest"]["evenings"]) == ("Druga drużyna", 1, [])
    assert second["members"][0]["purse"] == "19 gold 75 silver"
    table.ask("parties.delete", party=table.party)
    assert [key for key in table.storage if table.party in key.split("/")[-1].split(".")[:1]] == []
    assert sum(key.startswith("npc.person/") for key in table.storage) == 1
    table.undo()
    table.ask("parties.choose", party=table.party)
    assert (len(table.view["members"]), table.journal()[0]) == (4, "Pierwsza")


def test_someone_kept_nowhere_else_is_not_dismissed_unasked(table):
    table.answer = False
    table.for_all("parties.dismiss", person=table.ids[0])
    assert (table.questions, len(table.view["members"])) == (["party.last_place"], 4)
    table.answer = True
    table.for_all("parties.dismiss", person=table.ids[0])
    assert [one["name"] for one in table.ask("members.candidates", source="players")["people"]] == [
        "Ila",
        "Pim",
        "Mira",
    ]


def test_an_evening_that_runs_past_midnight_is_one_page_and_the_hall_says_where_it_ended(table):
    for table.now, text in (("2026-12-25T23:50:00", "Brama"), ("2026-12-26T01:10:00", "Wieża")):
        note(table, text)
    table.for_all("days.rest", stay=AN_INN_NIGHT)
    assert [one["day"] for one in table.view["latest"]["evenings"]] == ["2026-12-25"]
    summary = table.call("shell.hall.summaries")["party"]["values"]
    assert summary == {"name": "Kompania", "date": "2 Dagin-ran, year 1", "line": "Wieża"}


def test_the_journal_is_searched_and_exported_as_it_was_typed(table):
    note(table, "Żelazna <b>brama</b> {count}\ndrugi wiersz")
    table.now = "2027-01-01T20:00:00"
    note(table, "Inna")
    found = table.ask("journal.read", party=table.party, evenings=1, sought="zelazna")
    assert ([one["day"] for one in found["evenings"]], found["more"]) == (["2026-12-25"], False)
    assert (
        "year 1: Żelazna <b>brama</b> {count}\n    drugi wiersz\n\n2027-01-01"
        in table.for_all("journal.export")["text"]
    )


def test_a_level_gets_one_line_which_goes_if_it_is_taken_back(table):
    table.call("npc.players.levels.take", member=table.ids[0], career=0, level=3, fields={})
    for _ in range(2):
        assert table.view["latest"]["evenings"][0]["entries"][0]["text"] == "Nodek: level 3"
    assert len(table.journal()) == 1
    table.undo()
    assert table.view["latest"]["evenings"] == []


def test_an_old_backup_brings_back_nothing_that_was_changed_since(table):
    note(table, "Pomyłka")
    old = table.twin()
    rewrite_last(table, "")
    table.for_all("parties.rename", name="Nowa nazwa")
    table.for_all("parties.dismiss", person=table.ids[3])
    table.take_from(old)
    assert (table.view["name"], len(table.view["members"]), table.journal()) == ("Nowa nazwa", 3, [])


def test_what_two_devices_did_apart_is_all_kept_in_either_order(table):
    note(table, "Szkic")
    encounter = table.prepare(notes="Wspólne")
    phone = table.twin()
    for device, text, days in ((table, "Laptop", "1"), (phone, "Telefon", "3")):
        rewrite_last(device, text)
        device.for_all("days.pass_time", amount=days, unit="days")
        device.ask("encounters.describe", encounter=encounter, notes=f"Wspólne\n{text}")
        device.ask(
            "encounters.add_monsters",
            encounter=encounter,
            band="foes",
            creature="Wilk leśny",
            count="1",
            level="",
        )
    laptop_alone = table.twin("third")
    table.take_from(phone)
    phone.take_from(laptop_alone)
    ours, theirs = (
        {key: text for key, text in one.storage.items() if key.startswith("party.")} for one in (table, phone)
    )
    assert ours == theirs
    (merged,) = table.for_all("encounters.show")
    assert (sorted(merged["notes"].split()), len(merged["foes"])) == (["Laptop", "Telefon", "Wspólne"], 4)
    assert (sorted(table.journal()), table.view["date"][2]) == (["Laptop", "Telefon"], 4)
    table.take_from(laptop_alone)
    assert {key: table.storage[key] for key in ours} == ours


def test_what_one_device_took_off_a_list_does_not_return_from_another_that_has_changed_it_too(table):
    encounter, fought = table.prepare(), table.prepare()
    table.for_all("loot.roll", code="100A5")
    phone = table.twin()
    phone.for_all("parties.rename", name="Telefon")
    phone.ask("encounters.describe", encounter=encounter, notes="Telefon")
    table.for_all("parties.dismiss", person=table.ids[3])
    table.for_all("loot.leave")
    table.ask(
        "encounters.remove", encounter=encounter, person=table.for_all("encounters.show")[0]["foes"][0]["id"]
    )
    table.ask("encounters.start", encounter=fought)
    for device, other in ((table, phone), (phone, table)):
        device.take_from(other)
        (ahead,) = device.for_all("encounters.show")
        assert (len(device.view["members"]), device.view["has_loot"]) == (3, False)
        assert (len(ahead["foes"]), ahead["notes"]) == (1, "Telefon")


def test_a_year_at_the_pace_of_the_first_weeks_takes_under_500_kb():
    # The benchmark plays the whole year, in which histories stop growing.
    first, fourth = (size(campaign(weeks).storage) for weeks in (1, 4))
    assert first + (fourth - first) / 3 * 51 < 500_000
