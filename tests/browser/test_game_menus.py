from playwright.sync_api import expect

from karczma.maze.moves import parse_move
from tests.app.fight.master import Master
from tests.app.maze.player import Player, open_game
from tests.browser.harness import DESKTOP, answers_held, go
from tests.browser.maze_table import Mouse


def test_a_menu_opened_before_an_answer_has_come_follows_it(visitor, client):
    Master(client).type_in(0, True).type_in(1)
    Player(client).load(open_game("mage", "thief"))
    page = visitor(DESKTOP, "en", records=client.storage).open("fight")

    def open_menu(item):
        page.locator(".game-tools button").last.click()
        return page.locator(".game-menu").get_by_role("button", name=item)

    with answers_held(page):
        page.locator(".ft-go").click()
        whole_log = open_menu("log")
        expect(whole_log).to_be_disabled()
    expect(whole_log).to_be_enabled()

    go(page, "scoundrel")
    with answers_held(page):
        page.locator(".page-scoundrel .button.primary").first.click()
        save = open_menu("Save game")
        expect(save).to_be_disabled()
    expect(save).to_be_enabled()

    go(page, "maze")
    mouse = Mouse(page)
    mouse.stage(parse_move("shift 2 east"))
    with answers_held(page):
        mouse.confirm()
        read_log = open_menu("Move log")
    expect(page.locator(".mz-log")).to_contain_text("shift row 2 right")
    read_log.click()
    expect(page.locator("dialog .mz-log")).to_contain_text("shift row 2 right")
