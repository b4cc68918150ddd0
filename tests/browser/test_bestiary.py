from base64 import b64encode

from playwright.sync_api import expect

from tests.app.fight.master import Master, keep_group, party_and_patrol, rolled
from tests.browser.fight_table import Screen
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, call, go, reload
from tests.client import Client

FORECAST = "fight.simulation.forecast.forecast"


def test_leafing_through_making_a_creature_and_bringing_it_in(visitor):
    page = visitor(DESKTOP, "en").open("fight/bestiary")
    tiles, sheet = page.locator(".bk-tile"), page.locator(".bk-leaf")
    life = sheet.locator(".bs-vitals dd").first
    expect(tiles).to_have_count(164)
    page.get_by_label("Habitat").select_option("bagna")
    page.get_by_label("Kind").select_option("smok")
    expect(tiles).to_have_text(["Marsh dragon"])
    page.get_by_role("searchbox").fill("LESNY wilk")
    page.get_by_role("button", name="Show them all").click()
    page.get_by_role("searchbox").fill("LESNY wilk")
    tiles.click()
    sheet.locator("[name=level]").fill("2")
    expect(life).to_have_text("105")
    assert_accessible(page)

    sheet.get_by_role("button", name="Make your own").click()
    page.fill(".bs-editor [name=name]", "<b>Fenrir</b>")
    page.fill(".bs-editor [name=ŻYW]", "lots")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".bs-editor [name=ŻYW]")).to_be_focused()
    expect(page.locator(".bs-editor .field-error")).to_contain_text("from 1 to 99,999")
    assert_accessible(page)
    page.fill(".bs-editor [name=ŻYW]", "170")
    # What was typed outlasts a reload.
    reload(page)
    go(page, "dice")
    go(page, "fight/bestiary")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(sheet.locator("h3")).to_have_text("<b>Fenrir</b>")
    expect(life).to_have_text("195")
    sheet.get_by_role("button", name="Remove").click()
    expect(tiles).to_have_count(164)
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(tiles).to_have_count(165)
    expect(sheet.locator("h3")).to_have_text("<b>Fenrir</b>")
    expect(sheet.locator(".bk-sheet")).not_to_have_attribute("aria-busy", "true")
    expect(life).to_have_text("195")

    page.set_viewport_size(PHONE["viewport"])
    sheet.get_by_role("button", name="Contents").click()
    expect(tiles.first).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(sheet.locator("h3")).to_be_focused()
    sheet.get_by_role("button", name="Previous entry").click()
    expect(sheet.locator("h3")).to_have_text("<b>Fenrir</b>")
    sheet.locator("[name=count]").fill("0")
    sheet.locator("[type=submit]").click()
    expect(sheet.locator(".field-error")).to_contain_text("from 1 to 200")
    assert_accessible(page)
    sheet.locator("[name=count]").fill("2k1+1")
    sheet.locator("[type=submit]").dblclick()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("[data-fighter]")).to_have_count(3)
    expect(page.locator("[data-fighter]").first).to_contain_text("<b>Fenrir</b> 1")


def test_the_forecast_fitting_and_the_same_games_as_natively(visitor, client):
    master = Master(party_and_patrol(client)).add_group(0, "Party", players=True)
    orcs = {"entry": "Ork", "living": "", "profession": ""}
    master.send("bestiary.joining.add", side=1, choice=orcs, level=0, count="2")
    page = visitor(PHONE, "pl", records=client.storage).open("fight")
    screen = Screen(page, touch=True)
    screen.press(screen.dock.get_by_role("button").filter(has_text="groźn"))
    expect(page.locator(".dl-verdict h3")).to_have_text("Łatwa")
    expect(page.locator(".dl-forecast tbody tr")).to_have_count(4)
    screen.press(page.get_by_role("button", name="Zabójcza"))
    screen.press(page.locator(".dl-working .button"))
    expect(page.locator(".dl-working")).to_have_count(0)
    screen.press(page.get_by_role("button", name="Wyrównana"))
    expect(page.locator(".dl-proposal")).to_contain_text("zamiast 2", timeout=120_000)
    assert_accessible(page)
    screen.move(page.get_by_role("button", name="Zastosuj"))
    expect(page.locator(".dl-verdict h3")).to_have_text("Wyrównana")
    page.keyboard.press("Escape")
    assert page.locator("[data-fighter]").count() > 6

    # numpy has 32 bits in the browser, so spells, powers and distance are played there too.
    master = Master(other := Client())
    keep_group(
        other, "Casters", [*rolled("elf", "mag", 8, 2), *rolled("czlowiek", "kaplan-niewalczacy", 7, 2)]
    )
    master.add_group(0, "Casters", players=True).send("sides.arrange", names=[""] * 4, distance="40")
    for entry in ("Cień", "Żmija olbrzymia", "Smok miedziany"):
        master.send("bestiary.joining.add", side=1, choice={**orcs, "entry": entry}, level=0, count="1")
    file = {
        "name": "fight.json",
        "data": b64encode(other.call("fight.play.save_file")["text"].encode()).decode(),
    }
    call(page, "shell.files.open_files", agreeing=True, files=[file], target=None)
    stamp = call(page, "fight.play.resume")["view"]["stamp"]
    shown, native = call(page, FORECAST, stamp=stamp, games=300), master.ask(FORECAST[6:], games=300)
    assert [(risk["fell"], risk["died"]) for risk in shown["risks"]] == [
        (risk["fell"], risk["died"]) for risk in native["risks"]
    ]


def test_a_dragon_breathes_and_a_player_types_their_save(visitor, client):
    master = Master(party_and_patrol(client)).add_group(0, "Party", players=True)
    dragon = {"entry": "Smok czerwony", "living": "", "profession": ""}
    master.send("bestiary.joining.add", side=1, choice=dragon, level=0, count="1")
    master.teach(4, 1, 1)
    master.begin()
    while master.fight["turn"]["card"]["id"] != 4 or master.fight["round"] < 3:
        master.send("play.pass_turn")
    page = visitor(PHONE, "en", records=client.storage).open("fight")
    page.set_viewport_size(DESKTOP["viewport"])
    expect(page.locator(".ft-dock").get_by_role("button", name="Spell")).to_be_visible()
    name = page.locator(".ft-person.actor").get_by_text("Red dragon")
    assert name.evaluate("(name) => name.clientWidth >= name.scrollWidth"), "the buttons cut the name"
    page.set_viewport_size(PHONE["viewport"])
    page.locator(".ft-dock").get_by_role("button", name="Power").click()
    page.locator(".ft-powers select").select_option("Zionięcie")
    page.locator(".ft-powers [name='0']").fill("100")
    assert_accessible(page)
    page.get_by_role("button", name="Use it").click()
    expect(page.locator(".ft-powers")).to_have_count(0)
    expect(page.locator("main")).to_contain_text("rolled 100")
