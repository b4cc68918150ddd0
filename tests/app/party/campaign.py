"""Weekly evenings of six players, as the operations store them. For a test, and for the benchmark."""

from datetime import date, timedelta

from tests.app.party.table import AN_INN_NIGHT, Table

NOTE = (
    "Drużyna dotarła do brodu, gdzie przewoźnik opowiedział o zaginionej karawanie i żelaznej bramie w górach. "
    * 2
)
SHOPPING = ("missiles/Strzała", "food/Podróżna porcja jedzenia", "light/Pochodnia")


def campaign(weeks):
    """Nothing is tidied away: every encounter and its foes stay."""
    table = Table(language="pl").gather(6, purse=20_000)
    for week in range(weeks):
        table.now = f"{date(2026, 1, 2) + timedelta(weeks=week)}T19:00:00"
        _evening(table, week)
    return table


def _evening(table, week):
    for _ in range(3):
        table.ask("journal.note", party=table.party, text=NOTE)
    for place, person in enumerate(table.ids):
        table.ask("market.buy", person=person, key=SHOPPING[(week + place) % len(SHOPPING)])
        table.ask("members.change_life", person=person, amount="k4", healing=False)
    table.ask("encounters.start", encounter=table.prepare(count="4", level="2", notes=NOTE))
    fighters = table.fight("play.next_round")["view"]["fight"]["fighters"]
    foes = [one["id"] for one in fighters if not one["player"]]
    table.fight("actions.change_life", who=foes, cause="wound", amount="999")
    table.fight("ending.finish", awards={str(one["id"]): "6" for one in fighters if one["player"]})
    table.for_all("loot.roll", code="40A1 (mon), 20B1")
    for thing in table.for_all("loot.show")["things"][:2]:
        table.for_all("loot.take", key=thing["key"], count=1, to=table.ids[week % 6])
    table.for_all("loot.share", selling=True)
    table.for_all("loot.leave")
    table.for_all("together.award", split="each", experience="5", money="2", reason="Za karawanę")
    table.for_all("days.rest", stay=AN_INN_NIGHT | {"nights": "3"})
    for member in table.view["members"]:
        if member["level_due"]:
            level = table.person(table.ids.index(member["id"])).build.level + 1
            table.call("npc.players.levels.take", member=member["id"], career=0, level=level, fields={})


def size(storage):
    return sum(len("karczma:") + len(key) + len(text) for key, text in storage.items())
