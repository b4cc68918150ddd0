import pytest
from playwright.sync_api import expect

from karczma.messages import translate
from tests.app.fight.master import ORC, Master, keep_group, party_and_patrol, rolled
from tests.browser.fight_table import Screen
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, go, reload, tap
from tests.client import Client

MARKUP = "<img src=x id=bad>"
WATCH_WAKE_LOCK = """
    window.locks = 0;
    const request = async () => {
        // As in WebKit, the first request is refused.
        if (!window.wasRefused) throw (window.wasRefused = new DOMException("", "NotAllowedError"));
        locks += 1;
        return { released: false, async release() { locks -= !this.released; this.released = true; } };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""
# Each lunging card stays at its furthest from its place.
HOLD_LUNGES = """() => {
    window.lunging = new Set();
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
        const animation = animate.call(this, frames, timing);
        if (frames[0].zIndex) {
            animation.pause();
            animation.currentTime = timing * frames[1].offset;
            lunging.add(this);
        }
        return animation;
    };
}"""


@pytest.mark.parametrize(
    ("device", "language"),
    [pytest.param(DESKTOP, "en", marks=pytest.mark.thorough), (PHONE, "pl")],
    ids=["laptop", "phone"],
)
def test_four_players_against_a_patrol_of_nine(visitor, device, language):
    master = Master(party_and_patrol(Client())).add_group(0, "Party", players=True)
    guest = visitor(device, language, records=master.client.storage)
    guest.context.add_init_script(WATCH_WAKE_LOCK)
    page = guest.open("fight?group=Patrol")
    screen = Screen(page, touch=device is PHONE)
    dock, dialog = screen.dock, screen.dialog
    expect(dialog.locator(".ft-ticks input:checked")).to_have_count(9)
    assert_accessible(page)
    screen.submit()
    assert page.evaluate("locks") == 0
    screen.move(dock.locator(".ft-go"))
    screen.assert_all_in_view()

    # A real die is typed in wrongly, and put right.
    victim = screen.strike(hit=96)
    assert page.evaluate("locks") == 1
    assert screen.stored().fight["log"][-1]["blow"]["hit"] is False
    screen.press(page.locator(".ft-latest .icon-button").first)
    dialog.locator("[name=hit]").fill("5")
    dialog.locator("[name=wounds]").fill("17")
    assert_accessible(page)
    screen.submit()
    hurt = screen.stored().fighter(victim)
    assert hurt["life"] - hurt["left"] == 17

    # The wrong target is struck, and the blow undone.
    before = screen.shown()
    screen.strike()
    screen.move(screen.tool(0))
    assert screen.shown() == before

    # A latecomer is typed in, with a reload half-way, and takes nobody's turn.
    acting = page.locator(".acting").get_attribute("data-fighter")
    for fields in (
        {"name": MARKUP, "life": "60"},
        {name: ORC[name] for name in ("speed", "to_hit", "delay", "damage_tn")},
    ):
        screen.press(screen.tool(1))
        screen.press(dialog.locator("[value=typed]"))
        for name, text in fields.items():
            dialog.locator(f"[name={name}]").fill(text)
        if "name" in fields:
            reload(page)
            assert screen.shown() == before
    assert_accessible(page)
    screen.submit()
    expect(screen.card(13)).to_contain_text(MARKUP)
    expect(screen.card(acting)).to_contain_class("acting")
    screen.assert_all_in_view()
    screen.aim()
    assert_accessible(page)
    screen.press(dock.locator(".ft-options .icon-button").last)

    for _ in range(80):
        if dock.get_attribute("data-dock") == "decided":
            break
        if dock.locator(".ft-auto").count():
            screen.move(dock.locator(".ft-auto"))
        else:
            screen.strike(hit=5, damage=100)
    screen.assert_as_stored()
    expect(dock).to_contain_text(
        translate(language, "fight.dock.won", {"side": translate(language, "fight.side.0")})
    )
    screen.press(dock.locator(".ft-go"))
    expect(dialog.locator(".ft-ticks input:checked")).to_have_count(10)
    assert_accessible(page)
    screen.submit()
    expect(dock).to_have_attribute("data-dock", "ended")
    assert_accessible(page)
    ended = screen.stored()
    assert [(one.life, one.experience - 2500) for one in ended.stored("Party").values()] == [
        (one["left"], one["earned"]) for one in ended.fight["fighters"][:4]
    ]
    assert all(one.life <= 0 for one in ended.stored("Patrol").values())
    assert (page.evaluate("locks"), page.locator("#bad").count()) == (0, 0)


def test_a_tap_during_a_lunge_goes_to_the_fighter_whose_place_it_is(visitor):
    master = Master(Client()).type_in(0, True, life="900").type_in(1, count="2", life="900", speed="200")
    page = visitor(PHONE, "en", records=master.begin().client.storage, motion=True).open("fight")
    screen = Screen(page, touch=True)
    page.evaluate(HOLD_LUNGES)
    screen.move(screen.dock.locator(".ft-auto"))
    page.wait_for_function("() => lunging.size === 2")

    place = screen.card(2).locator("..").bounding_box()
    page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
    expect(screen.card(2)).to_have_attribute("aria-pressed", "true")
    assert not screen.card(1).evaluate(
        """card => { const { x, y, width, height } = card.getBoundingClientRect();
            return document.elementsFromPoint(x + width / 2, y + height / 2).includes(card); }"""
    )


def test_a_phone_has_a_way_to_the_whole_log(visitor):
    master = Master(Client()).type_in(0, True, life="900").type_in(1, life="900").begin().strike()
    page = visitor(PHONE, "en", records=master.client.storage).open("fight")
    tap(page.locator(".ft-open-log"))
    expect(page.get_by_role("dialog")).to_contain_text("rolled")


def test_keys_careless_presses_and_all_else_at_the_table(visitor):
    master = Master(Client()).type_in(0, True, "4", life="900", speed="200", attacks="3", UM="95", Odp4="50")
    master.type_in(1, False, "12", name="Ork", life="900", Odp3="40", Odp4="50").begin()
    page = visitor(DESKTOP, "en", records=master.client.storage, motion=True).open("fight")
    screen = Screen(page)
    dock, dialog = screen.dock, screen.dialog
    screen.assert_all_in_view()

    def blows():
        return [line["blow"] for line in screen.stored().ask("play.whole_log") if "blow" in line]

    with screen.moving():
        for key in ("ArrowRight", "ArrowRight"):
            page.keyboard.press(key)
        expect(screen.card(5)).to_have_attribute("aria-pressed", "true")
        page.keyboard.type("42")
        for _ in range(4):
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")
    screen.aim()
    with screen.moving():
        dock.locator(".ft-go").dblclick()
    with screen.moving():
        for _ in range(4):
            page.keyboard.down("p")
        page.keyboard.up("p")
    expect(screen.card(3)).to_contain_class("acting")
    assert (blows()[0]["target"], blows()[0]["roll"]) == (5, 42)
    assert len(blows()) == 2

    screen.aim()
    dock.get_by_role("button", name="From behind").click()
    dialog.get_by_label("From behind").check()
    expect(dialog.locator(".ft-chance b")).to_have_text("90%")
    dialog.locator("[name=hit]").fill("900")
    dialog.locator("[type=submit]").click()
    expect(dialog.get_by_role("alert")).to_contain_text("from 1 to 100")
    assert_accessible(page)
    dialog.locator("[name=hit]").fill("90")
    screen.submit()
    assert (blows()[-1]["defence"], blows()[-1]["hit"]) == ([["armour", 20], ["behind", -30]], True)

    screen.card(1).click()
    dialog.locator("[name=amount]").fill("155-40")
    assert_accessible(page)
    screen.submit()
    screen.card(1).click()
    dialog.locator("[value=condition]").check()
    dialog.locator("[value=bleeding]").check()
    dialog.locator("[name=loss]").fill("5")
    dialog.locator("[name=rounds]").fill("1")
    screen.submit()
    expect(screen.card(1)).to_contain_text("785/900Bleeding (−5 ŻYW a round, 1 round)")

    screen.tool(2).click()
    dialog.get_by_label("Wolves").check()
    screen.move(dialog.locator("[type=submit]"))
    expect(dialog.locator(".ft-results li")).to_have_count(12)
    assert_accessible(page)
    page.keyboard.press("Escape")
    screen.tool(-1).click()
    screen.move(dialog.get_by_role("button", name="Skip to the next round"))
    expect(screen.card(1)).to_contain_text("Fighter 2780/900")
    with screen.moving():
        page.keyboard.press("Control+z")
    expect(screen.root).to_have_attribute("data-round", "1")

    screen.card(4).click(button="right")
    dialog.get_by_role("button", name="Change figures").click()
    dialog.locator("[name=name]").fill("Wódz")
    assert_accessible(page)
    screen.submit()
    screen.assert_as_stored()
    page.get_by_role("button", name="Whole log").first.click()
    expect(dialog).to_contain_text("TR 80 − (armour 20 − 30 from behind) = 90")
    assert_accessible(page)
    go(page, "")
    expect(page.locator(".hall-tool.fight")).to_contain_text("Round 1, still standing: 16")


def test_a_phone_shows_who_is_who_from_a_distance_to_a_manoeuvre(visitor):
    client = Client()
    keep_group(client, "Party", rolled("elf", "lowca", 9, 4))
    master = Master(client).add_group(0, "Party", True)
    master.type_in(1, count="11", name="Wielki wilk z Czarnego Lasu", speed="20", life="900")
    page = visitor({**PHONE, "viewport": {"width": 360, "height": 640}}, "en", records=client.storage).open(
        "fight"
    )
    screen = Screen(page, touch=True)
    dock, dialog = screen.dock, screen.dialog
    screen.press(page.locator(".ft-versus"))
    dialog.locator("[name=distance]").fill("3")
    assert_accessible(page)
    screen.submit()
    screen.move(dock.locator(".ft-go"))
    expect(page.locator(".ft-order-name").first).to_be_in_viewport(ratio=1)
    expect(screen.card(14).locator(".ft-label > span").last).to_have_text("11")
    for who in range(4):
        expect(screen.card(who).locator(".ft-life")).to_be_in_viewport(ratio=0.99)
    expect(dock).to_have_attribute("data-dock", "run")
    assert_accessible(page)
    while dock.get_attribute("data-dock") == "run":
        screen.move(dock.locator(".ft-auto, .ft-go").first)
    screen.press(dock.locator(".ft-manoeuvre"))
    assert_accessible(page)
    screen.move(dialog.get_by_role("button").filter(has_text="TR +30").first)
    expect(dock.locator(".ft-manoeuvre")).to_contain_class("declared")
    screen.strike(hit=96)
    assert screen.stored().fight["log"][-1]["blow"]["toHit"][1] == ["manoeuvre", 30]
