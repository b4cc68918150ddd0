from datetime import datetime

from playwright.sync_api import Browser

from karczma.messages import LANGUAGES
from karczma.scoundrel.cards import shuffled_deck
from karczma.scoundrel.game import Game
from karczma.scoundrel.settings import NORMAL
from karczma_tools.pictures.saving import save
from karczma_tools.scoundrel.evaluation import coach_game
from tests.app.scoundrel.explorer import WON, Explorer, bot_moves
from tests.app.scoundrel.player import Player
from tests.browser.harness import DESKTOP, Host, Visitor, go
from tests.client import Client


def coach_moves(seed: str) -> list[str]:
    return [str(move) for move in coach_game(Game.deal(shuffled_deck(NORMAL, seed))).history]


def regular() -> dict[str, str]:
    player = Player(Client())
    player.ask("play.teach", on=False)
    for day in (3, 4, 8, 9, 10, 14, 17, 20, 21, 22, 23, 24):
        player.client.now = f"2026-12-{day:02}T18:00:00"
        moves = coach_moves(player.start(daily=True)["game"]["seed"])
        player.play(*(moves[:30] if day % 3 == 2 else moves))
        player.finish()
    player.start(seed="karczma")
    for move in coach_moves("karczma"):
        table = player.play(move)["table"]
        if table["canAvoid"] and table["weapon"] and table["weapon"]["slain"]:
            break
    explorer = Explorer(player.client)
    explorer.start(WON)
    explorer.follow_bot()
    explorer.start("b")
    explorer.play(*[move for floor in bot_moves("b")[:3] for move in floor][:-1])
    return player.client.storage


def take(browser: Browser, host: Host) -> None:
    records = regular()
    for language in LANGUAGES:
        visitor = Visitor(browser, host.url, DESKTOP, language, records, reduced_motion="reduce")
        visitor.context.clock.set_system_time(datetime(2026, 12, 25, 12))
        page = visitor.open("scoundrel")
        save(page, ".sc-felt", f"scoundrel-table.{language}")
        page.keyboard.press("h")
        page.wait_for_selector(".advised")
        save(page, ".sc-felt", f"scoundrel-hint.{language}")
        page.locator(".game-tools button").last.click()
        page.locator(".game-menu button").first.click()
        page.wait_for_selector(".sc-day")
        save(page, "dialog", f"scoundrel-calendar.{language}")
        go(page, "scoundrel/expedition")
        save(page, ".ex-stairs", f"expedition-stairs.{language}", 720)
        page.keyboard.press("n")
        save(page, ".ex-camp", f"expedition-camp.{language}", 720)
        visitor.context.close()
