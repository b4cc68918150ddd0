"""What follows a game: its accuracy, the daily deal's calendar, Scores and the drills."""

import re
from datetime import datetime

from playwright.sync_api import expect

from karczma.messages import catalogue
from tests.app.scoundrel.player import DEADLY, WINNING, Player
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    assert_accessible,
    call,
    pause_between_presses,
    stored_records,
    wait_ready,
)
from tests.browser.scoundrel_table import by_mouse, stored_game, target
from tests.client import Client


def from_menu(page, number):
    page.locator(".game-tools button").last.click()
    page.locator(".game-menu button").nth(number).click()


def test_a_daily_ends_in_rivals_a_line_to_share_and_a_calendar(visitor):
    player = Player(Client())
    for day in (24, 25):
        player.client.now = f"2026-12-{day}T18:00:00"
        player.start(daily=True)
        score = player.finish()["table"]["ending"]["score"]
    guest = visitor(
        PHONE, "en", records=player.client.storage, permissions=["clipboard-read", "clipboard-write"]
    )
    guest.context.clock.set_system_time(datetime(2026, 12, 25, 19))
    page = guest.open("scoundrel")
    rivals, accuracy = player.ask("daily.rivals"), player.ask("progress.assess")["accuracy"]
    scores = [str(one).replace("-", "−") for one in (score, rivals["coachScore"], rivals["bestScore"])]
    expect(page.locator(".sc-rivals dd")).to_have_text(scores)
    expect(page.locator(".sc-rivals dt").last).to_have_text(
        "best possible" if rivals["proven"] else "best found"
    )
    expect(page.locator(".sc-seal b")).to_have_text(str(accuracy))
    expect(page.locator(".sc-about").get_by_text("Daily deal")).to_be_in_viewport()
    assert_accessible(page)
    page.get_by_role("button", name="Share").click()
    expect(page.locator(".toast")).to_be_visible()
    line = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        rf"Scoundrel, 25 Dec 2026: slain, score {scores[0]} · [★☆]{{5}} accuracy {accuracy} · 2 days running "
        r"\S+#/scoundrel\?seed=daily-2026-12-25",
        line,
    )

    page.get_by_role("button", name="2 days running").click()
    expect(page.locator(".sc-day.lost")).to_have_count(2)
    expect(page.locator(".sc-day:disabled")).to_have_count(6)
    assert_accessible(page)
    page.get_by_role("button", name="Previous month").click()
    page.locator('[data-day="2026-11-30"]').click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    by_mouse(page, "avoid")
    page.wait_for_selector('.sc-table[data-turn="1"]')

    page.locator(".language").click()
    wait_ready(page)
    from_menu(page, 0)
    page.get_by_role("button", name="Poprzedni miesiąc").click()
    page.locator(".sc-day.running").wait_for()
    assert_accessible(page)
    page.locator(".sc-day.running").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (stored_game(page)["meta"]["seed"], stored_game(page)["moves"]) == ("daily-2026-11-30", ["avoid"])

    # Midnight passes under the new-game form, and then under the calendar.
    page.keyboard.press("n")
    guest.context.clock.set_system_time(datetime(2026, 12, 26, 0, 1))
    page.get_by_role("button", name=catalogue("pl")["scoundrel.daily.resume"]).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert stored_game(page)["moves"] == ["avoid"]
    from_menu(page, 0)
    page.locator('[data-day="2026-12-26"][aria-current]').wait_for()
    guest.context.clock.set_system_time(datetime(2026, 12, 27, 0, 1))
    page.locator(".sc-today .primary").click()
    pause_between_presses(page)
    page.get_by_role("button", name=catalogue("pl")["scoundrel.abandon.confirm"]).click()
    page.wait_for_selector('.sc-table[data-turn="0"]')
    assert stored_game(page)["meta"]["seed"] == "daily-2026-12-27"


def test_scores_name_a_habit_and_the_mistake_comes_back_as_a_drill(visitor):
    player = Player(Client())
    player.start(rules=DEADLY, seed="a")
    player.play("2D", "2C:b")
    player.undo()
    player.play(*WINNING[1:])
    page = visitor(DESKTOP, "en", records=player.client.storage).open("scoundrel")
    kept = stored_records(page)["scoundrel.game"]
    # The game is assisted by now, but it was scored before that.
    page.get_by_role("button", name="Scores").click()
    expect(page.locator(".sc-board .own")).to_be_visible()
    expect(page.locator(".sc-habit")).to_contain_text(catalogue("en")["coach.habit.spares_weapon"])
    expect(page.locator(".sc-habit")).to_contain_text("In your last game")
    expect(page.locator(".sc-trend i")).to_have_count(1)
    assert_accessible(page)
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Drills").click()
    expect(page.locator('[data-course="own"]')).to_contain_text("0 of 1 mastered")
    assert_accessible(page)
    page.locator('[data-course="own"]').click()
    expect(page.locator(".coach-drill")).to_contain_text("Find the best move")
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    by_mouse(page, "2C:b")
    expect(page.locator(".coach-drill.wrong")).to_contain_text("you survive the room")
    assert_accessible(page)
    for _ in range(2):
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".coach-drill")).to_contain_text("missed this one before")
        by_mouse(page, "2C:w")
        expect(page.locator(".coach-drill.right")).to_be_visible()
    page.get_by_role("button", name="All mastered!").click()
    expect(page.locator('[data-course="own"]')).to_contain_text("1 of 1 mastered")
    page.keyboard.press("Escape")

    page.set_viewport_size(PHONE["viewport"])
    page.locator(".language").click()
    wait_ready(page)
    from_menu(page, 1)
    page.locator('[data-course="master"]').wait_for()
    assert_accessible(page)
    page.locator('[data-course="master"]').click()
    page.locator(".coach-drill").wait_for()
    places = call(page, "scoundrel.drills.next_drill", course="master")["table"]["places"]
    target(page, next(place for place in places if place)["options"][0]["move"]).click()
    expect(page.get_by_role("button", name="Dalej")).to_be_focused()
    assert_accessible(page)
    page.get_by_role("button", name="Zakończ ćwiczenia").click()
    expect(page.locator(".sc-ending")).to_be_visible()
    assert stored_records(page)["scoundrel.game"] == kept
