"""The puzzles on the page: the first lessons by touch and by keyboard, hints, the daily, and kept progress."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from karczma.app.maze.puzzles.lookup import find_puzzle
from karczma.maze.moves import EndTurn, Shift, UsePower, Walk
from tests.app.maze.puzzler import Puzzler
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    assert_accessible,
    go,
    pause_between_presses,
    reload,
    tap,
    wait_ready,
)
from tests.browser.maze_table import Finger, Keyboard, Mouse

SOLVED = "dialog.pz-solved"


def make(hand, move):
    """One move, waiting for the page to show each part of it."""
    page = hand.page
    made = page.locator(".pz-notes li").count()
    match move:
        case Walk(path):
            hand.cell(path[-1])
        case EndTurn():
            expect(page.locator(".mz-end")).to_have_attribute("aria-disabled", "false")
            hand.control("end")
        case Shift():
            hand.arrow(move)
        case UsePower(target):
            hand.control("power")
            expect(page.locator(".mz-power")).to_have_attribute("aria-pressed", "true")
            hand.cell(target)
    if isinstance(move, Shift | UsePower):
        expect(page.locator(".mz-confirm")).to_be_visible()
        pause_between_presses(page)
        hand.confirm()
    expect(page.locator(".pz-notes li").nth(made)).to_be_attached()
    pause_between_presses(page)


def expect_stars(page, words):
    expect(page.locator(f"{SOLVED} .pz-stars")).to_have_attribute("aria-label", words)


@pytest.mark.thorough
def test_a_new_player_finishes_the_first_five_by_touch(visitor):
    page = visitor(PHONE, "pl").open("maze")
    tap(page.locator('a[href="#/maze/puzzles"]').first)
    expect(page.locator(".pz-chapter a")).to_have_count(92)
    assert_accessible(page)
    tap(page.locator(".pz-onward .primary").first)
    for number in range(1, 6):
        expect(page.locator("h1")).to_contain_text(f"Wojownik {number}:")
        expect(page.locator(".mz-prompt.lesson")).to_be_visible()
        wait_ready(page)
        pause_between_presses(page)
        if number == 1:
            assert_accessible(page)
        for move in find_puzzle(f"warrior-{number}").solution:
            make(Finger(page), move)
        expect_stars(page, "3 gwiazdki")
        if number == 1:
            assert_accessible(page)
        tap(page.locator(f"{SOLVED} .primary").first)
    expect(page.locator("h1")).to_contain_text("Wojownik 6:")
    go(page, "maze/puzzles")
    reload(page)
    expect(page.locator(".pz-head .pz-count")).to_have_text("15/276")
    expect(page.locator("a[aria-current=step]")).to_have_attribute("href", "#/maze/puzzles/warrior-6")


def test_a_puzzle_by_keyboard_then_hints_in_steps_from_a_wrong_start(visitor):
    page = visitor(DESKTOP, "en").open("maze/puzzles/warrior-5")
    expect(page.locator(".mz-grid :focus")).to_be_attached()
    for move in find_puzzle("warrior-5").solution:
        make(Keyboard(page), move)
    expect_stars(page, "3 stars")
    page.keyboard.press("Enter")
    expect(page.locator(SOLVED)).to_be_visible()

    go(page, "maze/puzzles/warrior-1")
    mouse, prompt = Mouse(page), page.locator(".mz-prompt")
    make(mouse, EndTurn())
    expect(page.locator(".mz-standing")).to_contain_text("Turn 2, late")
    page.keyboard.press("h")
    expect(prompt).to_contain_text("can no longer be done in time")
    page.get_by_role("button", name="Undo 1 move").click()
    expect(page.locator(".mz-standing")).to_contain_text("Turn 1 of 1")
    for words in (
        "the next move is a shift",
        "marked line, E1–E7",
        re.compile(r"column E down", re.IGNORECASE),
    ):
        page.keyboard.press("h")
        expect(prompt).to_contain_text(words)
    assert_accessible(page)
    page.click(".mz-confirm")
    expect(page.locator(".pz-notes li")).not_to_have_count(0)
    mouse.cell(find_puzzle("warrior-1").solution[-1].path[-1])
    expect_stars(page, "2 stars")

    go(page, "maze/puzzles/nonsense")
    expect(page.get_by_role("status").filter(has_text="There is no puzzle “nonsense”.")).to_be_visible()


def test_the_daily_keeps_a_streak_and_shares_a_line_that_gives_nothing_away(visitor, client):
    client.now = "2026-12-24T12:00:00"
    Puzzler(client, "daily").solve()
    client.now = "2026-12-25T12:00:00"
    *before, last = find_puzzle("daily-2026-12-25").solution
    Puzzler(client, "daily").act(*map(str, before))
    guest = visitor(DESKTOP, "en", records=client.storage, permissions=["clipboard-read", "clipboard-write"])
    guest.context.clock.set_system_time(datetime(2026, 12, 25, 12))
    page = guest.open("maze/puzzles")
    expect(page.locator(".pz-streak")).to_have_text("1 day in a row")
    assert_accessible(page)
    page.click(".pz-today a")
    expect(page.locator("h1")).to_contain_text("Daily puzzle")
    wait_ready(page)
    page.get_by_role("button", name="Rules").click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    Mouse(page).cell(last.path[-1])
    page.click(f"{SOLVED} .primary")
    expect(page.get_by_text("Copied").first).to_be_attached()
    par = find_puzzle("daily-2026-12-25").par
    assert page.evaluate("navigator.clipboard.readText()") == (
        f"Karczma’s maze, 2026-12-25 · ★★★ · turns: {par}/{par} · 2 days in a row · "
        f"{guest.url}#/maze/puzzles/daily-2026-12-25"
    )


def test_a_phone_names_the_puzzles_hero(visitor):
    page = visitor(PHONE, "en").open("maze/puzzles/warrior-1")
    expect(page.locator(".pz-kit .mz-name")).to_be_visible()
