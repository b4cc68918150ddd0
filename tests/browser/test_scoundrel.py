import json
import re

import pytest
from playwright.sync_api import expect

from karczma.dice.chance import Chance
from karczma.scoundrel.cards import shuffled_deck
from karczma.scoundrel.notation import parse_game
from karczma.scoundrel.settings import NORMAL
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    assert_accessible,
    call,
    downloaded,
    drop_files,
    go,
    pause_between_presses,
    reload,
    stored_records,
    wait_ready,
)
from tests.browser.scoundrel_table import (
    LOST,
    WON,
    by_keyboard,
    by_mouse,
    by_touch,
    play,
    records_for,
    save_file,
    stored_game,
    stored_moves,
    target,
)

MARKUP = "<img src=x> &amp;"
LANDED = """async () => {
    const onItsPlace = (place) => {
        const card = document.querySelector(`.sc-card[data-card="${place.dataset.card}"]`);
        const [one, other] = [card ?? place, place].map(element => element.getBoundingClientRect());
        return ["x", "y", "width"].every(side => Math.abs(one[side] - other[side]) < 1);
    };
    for (let frame = 0; frame < 300; frame += 1) {
        if ([...document.querySelectorAll(".sc-place")].every(onItsPlace)) return true;
        await new Promise(requestAnimationFrame);
    }
    return false;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def room(page):
    return page.locator(".sc-place").evaluate_all("places => places.map(place => place.dataset.card)")


def face_up(page, card):
    return page.locator(f'.sc-place[data-card="{card}"]:not(.dealing)')


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]
    for box in page.locator(".sc-option:visible, .sc-avoid").evaluate_all(
        "all => all.map(one => one.getBoundingClientRect())"
    ):
        assert min(box["width"], box["height"]) >= 44


def assert_drawn_as_stored(page):
    """Once the cards have landed, each that should be seen is there once, the room's on their places."""
    game = parse_game(stored_game(page)["start"] + " ".join(stored_game(page)["moves"]))
    held = (game.hero.weapon, *game.hero.slain) if game.hero.weapon else ()
    seen = sorted(map(str, game.room + held + game.discard[-3:]))
    expect(page.locator(".sc-card")).to_have_count(len(seen))
    expect(page.locator(".sc-card.face-down, .sc-place.dealing")).to_have_count(0)
    assert (
        sorted(page.locator(".sc-card").evaluate_all("cards => cards.map(card => card.dataset.card)")) == seen
    )
    assert room(page) == [str(card or "") for card in game.places]
    assert page.evaluate(LANDED)


@pytest.mark.parametrize(
    ("hand", "device", "language", "headings"),
    [
        (by_mouse, DESKTOP, "en", ("Out alive!", "Slain in the dark")),
        pytest.param(
            by_touch, PHONE, "pl", ("Loch pokonany!", "Loch cię pokonał"), marks=pytest.mark.thorough
        ),
        pytest.param(
            by_keyboard, DESKTOP, "en", ("Out alive!", "Slain in the dark"), marks=pytest.mark.thorough
        ),
    ],
    ids=["mouse", "touch", "keyboard"],
)
def test_whole_games_are_won_and_lost(visitor, hand, device, language, headings):
    page = visitor(device, language, records=records_for(WON)).open("scoundrel")
    play(page, WON["moves"][:6], hand)
    assert_fits(page)
    assert_drawn_as_stored(page)
    if hand is not by_keyboard:
        assert_accessible(page)
    play(page, WON["moves"][6:], hand, first_turn=7)
    expect(page.locator(".sc-ending h2")).to_have_text(headings[0])
    expect(page.locator(".sc-sum .total b")).to_have_text("4")
    assert stored_moves(page) == WON["moves"]

    drop_files(page, {"other.json": save_file(LOST, "other")})
    page.wait_for_selector('.sc-table[data-turn="0"]')
    play(page, LOST["moves"], hand)
    expect(page.locator(".sc-ending h2")).to_have_text(headings[1])
    expect(page.locator(".sc-sum b")).to_have_text(["−1", "162", "−163"])
    expect(page.locator(".sc-standing")).to_contain_text("2")
    if hand is by_keyboard:
        page.keyboard.press("n")
        page.keyboard.press("Enter")
    else:
        assert_accessible(page)
        page.locator(".sc-ending .primary").click()
    expect(page.locator(".sc-dungeon b")).to_have_text("40")
    expect(page.locator(".sc-ending")).to_have_count(0)


def test_a_first_visit_asks_teaches_and_survives_a_reload_in_mid_room(visitor):
    page = visitor(DESKTOP, "en", motion=True).open("scoundrel", ready=False)
    page.get_by_label("Your name").fill(MARKUP)
    page.get_by_label("Seed").fill("karczma")
    page.get_by_label("Custom").check()
    wait_ready(page)
    page.get_by_role("spinbutton", name="Health").fill("40")
    assert_accessible(page)
    button(page, "Enter the dungeon").dblclick()
    expect(page.locator(".sc-lesson")).to_contain_text("Face three of these four cards")
    deck = [str(card) for card in shuffled_deck(NORMAL, "karczma")]
    assert (room(page), stored_moves(page)) == (deck[:4], [])

    face_up(page, deck[1]).click()
    expect(target(page, "avoid")).to_contain_text("room begun")
    before = stored_records(page)
    page.keyboard.press("a")
    expect(page.locator(".toast.error")).to_contain_text("cannot be avoided after")
    page.reload()
    expect(page.locator(".sc-card")).to_have_count(4)
    wait_ready(page)
    assert (room(page), stored_records(page)) == ([deck[0], "", *deck[2:4]], before)
    assert json.loads(before["scoundrel.preferences"])["data"]["name"] == MARKUP
    assert_drawn_as_stored(page)
    button(page, "No more tips").click()
    expect(page.locator(".sc-lesson")).to_have_count(0)
    page.keyboard.press("u")
    expect(page.locator(".sc-about")).to_contain_text("assisted")
    assert room(page) == deck[:4]


def test_choices_the_weapon_and_a_fatal_move(visitor):
    deck = ["5D", "2C", "14S", "9H", "13C", "8S", "14C", "3C", "2H", "3H", "4H"]
    page = visitor(DESKTOP, "en", records=records_for({"deck": deck})).open("scoundrel")
    play(page, ["5D"], by_mouse)
    expect(target(page, "14S:w")).to_contain_text("−9")
    expect(target(page, "14S:b")).to_contain_text("−14")
    button(page, "Take off").click()
    expect(target(page, "14S:w")).to_have_count(0)
    page.keyboard.press("e")
    play(page, ["9H", "14S:w"], by_mouse, first_turn=2)
    assert room(page) == ["13C", "2C", "8S", "14C"]

    face_up(page, "8S").click()
    expect(page.locator(".sc-message")).to_contain_text("with the weapon (W) or bare-handed (B)?")
    expect(target(page, "avoid")).to_be_enabled()
    by_mouse(page, "13C:b")
    expect(page.locator("dialog")).to_contain_text("This move will kill you")
    assert_accessible(page)
    button(page, "Cancel").click()
    play(page, ["avoid"], by_mouse, first_turn=4)
    assert stored_moves(page) == ["5D", "off", "on", "9H", "14S:w", "avoid"]
    page.locator(".sc-dungeon").click()
    expect(page.locator(".sc-spread").first.locator(".sc-rank")).to_have_text(["2", "13", "8", "14"])


def test_hammering_during_animations_loses_and_doubles_nothing(visitor):
    page = visitor(DESKTOP, "en", records=records_for(WON), motion=True).open("scoundrel")
    burst = "moves => { for (const move of moves) document.querySelector(`[data-move='${move}']`).click(); }"
    # All within one task, so before any answer. The last two are aimed at a room that will be gone.
    page.evaluate(burst, ["avoid", "avoid", "7C:b"])
    page.wait_for_selector('.sc-table[data-turn="1"]')
    for move in ("8S:b", "7H", "9H", "11S:b"):
        expect(target(page, move)).to_be_enabled()
    page.evaluate(burst, ["8S:b", "8S:b", "9H", "9H", "7H", "7H", "11S:b", "avoid"])
    page.wait_for_selector('.sc-table[data-turn="4"]')
    assert_drawn_as_stored(page)
    assert stored_moves(page) == ["avoid", "8S:b", "9H", "7H"]

    by_mouse(page, "8H")
    by_mouse(page, "2D")
    target(page, "2C:b").dblclick(delay=60)
    page.wait_for_selector('.sc-table[data-turn="7"]')
    assert_drawn_as_stored(page)
    assert stored_moves(page)[4:] == ["8H", "2D", "2C:b"]

    chance = Chance("hammer")
    spots = [place.bounding_box() for place in page.locator(".sc-place, .sc-avoid").all()]
    for _ in range(4):
        page.keyboard.press("n")
        page.keyboard.press("Enter")
        page.keyboard.press("a")
        for _ in range(8):
            box = chance.pick(spots)
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.keyboard.press("Escape")
    # A move still on its way may yet raise a question.
    stamp = None
    while stamp != (stamp := call(page, "scoundrel.play.resume")["view"]["stamp"]):
        page.keyboard.press("Escape")
    page.keyboard.press("n")
    page.get_by_label("Seed").fill("last")
    page.keyboard.press("Enter")
    expect(page.locator(".sc-about")).to_contain_text("last")
    assert_drawn_as_stored(page)
    assert (room(page), stored_moves(page)) == ([str(card) for card in shuffled_deck(NORMAL, "last")[:4]], [])


def test_of_deals_asked_for_before_any_answer_the_last_stays_and_none_is_dealt_twice(visitor):
    page = visitor(DESKTOP, "en").open("scoundrel")
    dealt = page.evaluate_handle(
        """seeds => {
            const [form, about] = [document.querySelector(".sc-setup"), document.querySelector(".sc-about")];
            const dealt = [];
            new MutationObserver(() => dealt.push(about.querySelector("bdi").textContent))
                .observe(about, { childList: true, characterData: true, subtree: true });
            for (const seed of seeds) {
                form.elements.seed.value = seed;
                form.elements.seed.dispatchEvent(new Event("input"));
                form.requestSubmit();
            }
            return dealt;
        }""",
        ["", "", "chosen"],
    )
    expect(page.locator(".sc-about")).to_contain_text("chosen")
    assert dealt.json_value()[1:] == ["chosen"]
    assert_drawn_as_stored(page)


def test_links_files_and_the_scoreboard(visitor):
    guest = visitor(PHONE, "en", permissions=["clipboard-read", "clipboard-write"])
    page = guest.open("scoundrel?rules=2-2-2-2-2&seed=%3Cb%3E%C5%BC")
    play(page, ["2D"], by_touch)
    button(page, "Game menu").click()
    saved = downloaded(page, button(page, "Save game to a file"))
    running = stored_records(page)
    drop_files(page, {"cut.json": saved[:-30], "edited.json": saved.replace(b"/2D", b"/9D")})
    expect(page.locator(".file-reports .refused")).to_have_count(2)
    expect(page.locator(".file-reports")).to_contain_text("9D does not belong in this deck")
    button(page, "Done").click()
    go(page, "scoundrel?rules=nightmare&seed=x")
    expect(page.locator(".toast.error")).to_contain_text("names no difficulty")
    go(page, "scoundrel?seed=elsewhere")
    button(page, "Cancel").click()
    assert stored_records(page) == running

    play(page, ["2C:b"], by_touch, first_turn=2)
    page.get_by_label("Your name").fill(MARKUP)
    button(page, "Share").click()
    expect(page.locator(".toast").last).to_contain_text(re.compile("copied", re.IGNORECASE))
    assert page.evaluate("navigator.clipboard.readText()").endswith(
        "#/scoundrel?rules=2-2-2-2-2&seed=%3Cb%3E%C5%BC"
    )
    reload(page)
    expect(page.locator(".sc-sum .total b")).to_have_text("−2")

    for tools in (("Rules", "Game menu", "Scoreboard"), ("Zasady", "Menu gry", "Tablica wyników")):
        for name in tools:
            button(page, name).click()
            if name == tools[2]:
                expect(page.locator(".sc-board tbody tr")).to_contain_text([MARKUP])
                page.locator(".sc-board bdi").evaluate("name => { name.textContent = 'W'.repeat(24) }")
                assert (
                    page.locator(".sc-board td > b").bounding_box()["x"] < 0.75 * PHONE["viewport"]["width"]
                )
            assert_accessible(page)
            if name != tools[1]:
                page.keyboard.press("Escape")
        page.locator(".language").click()
        wait_ready(page)

    button(page, "Game menu").click()
    button(page, "Scoreboard").click()
    scores = downloaded(page, button(page, "Save to a file"))
    button(page, "Clear this table").click()
    pause_between_presses(page)
    page.locator("dialog .primary").click()
    expect(page.locator(".sc-nobody")).to_be_visible()
    page.keyboard.press("Escape")
    drop_files(page, {"scores.json": scores})
    expect(page.locator(".toast").last).to_contain_text("scores.json")
    button(page, "Game menu").click()
    button(page, "Scoreboard").click()
    button(page, "<b>ż").click()
    page.wait_for_selector('.sc-table[data-turn="0"]')
    assert stored_game(page)["meta"]["aids"] == ["retry"]


def test_keys_fight_only_the_monster_that_was_picked_and_a_held_enter_plays_once(visitor):
    deck = ["10D", "14S", "3C", "4C", "5C", "6C", "2H", "7C", "3H", "4H", "5H"]
    page = visitor(DESKTOP, "en", records=records_for({"deck": deck})).open("scoundrel")
    play(page, ["10D"], by_keyboard)
    # One click would strike the 14 with the weapon. Its key waits, and a stray W or B falls on nobody.
    for key in "2bbw":
        page.keyboard.press(key)
    page.wait_for_selector('.sc-table[data-turn="2"]')
    page.keyboard.press("3")
    for _ in range(6):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.wait_for_selector('.sc-table[data-turn="3"]')
    assert stored_moves(page) == ["10D", "14S:b", "3C:w"]

    drop_files(page, {"armed.json": save_file({"deck": ["10D", "14S", "13S"]}, "other")})
    button(page, "Abandon and load").click()
    page.wait_for_selector('.sc-table[data-turn="0"]')
    play(page, ["10D", "14S:w"], by_mouse)
    page.keyboard.press("e")
    button(page, "Put on").wait_for()
    page.keyboard.press("h")
    page.locator(".sc-switch.advised").click()
    expect(page.locator(".advised")).to_have_attribute("data-move", "13S:w")


def test_going_back_to_a_save_asks_and_its_undo_outlasts_a_change_of_page(visitor):
    page = visitor(DESKTOP, "en", records=records_for(WON)).open("scoundrel")
    play(page, WON["moves"][:2], by_mouse)
    saved = call(page, "scoundrel.play.save_file")["text"].encode()
    play(page, WON["moves"][2:6], by_mouse, first_turn=3)
    drop_files(page, {"save.json": saved})
    button(page, "Go back").wait_for()
    assert_accessible(page)
    button(page, "Go back").click()
    page.wait_for_selector('.sc-table[data-turn="2"]')
    page.locator(".toast", has_text="Loaded: 1 game of Scoundrel.").get_by_role("button", name="Undo").focus()
    go(page, "dice")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    go(page, "scoundrel")
    page.wait_for_selector('.sc-table[data-turn="6"]')
    assert stored_game(page)["meta"]["aids"] == []
