"""An installed release 1, with games running, updates to this build and loses nothing."""

import shutil

import pytest
from playwright.sync_api import expect

from karczma.sitebuild.assemble import build_site
from karczma_tools.releases import RELEASE_1, build_release
from tests.browser.harness import SUB_PATH, Host, call, drop_files, go, reload, stored_records, wait_ready
from tests.client import Client
from tests.stored import reading
from tests.stored.test_release_1 import BACKUP, EXPECTED


@pytest.mark.thorough
def test_release_1_updates_in_mid_game(visitor, tmp_path, request):
    build_release(RELEASE_1, tmp_path / SUB_PATH)
    host = Host(tmp_path)
    request.addfinalizer(host.stop)
    page = visitor(language="en", url=host.url, service_workers="allow").open("scoundrel")
    drop_files(page, {"backup.json": BACKUP})
    table = page.locator(".sc-table")
    expect(page.locator(".sc-table[data-turn]")).to_be_visible()
    turn = int(table.get_attribute("data-turn")) + 1
    page.locator(".sc-place [data-move]:visible").last.click()
    expect(table).to_have_attribute("data-turn", str(turn))
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    before = stored_records(page)

    build_site(tmp_path / SUB_PATH)
    page.evaluate("navigator.serviceWorker.getRegistration().then(found => void found.update())")
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    wait_ready(page)
    page.wait_for_selector("html[data-start][data-offline=ready]", state="attached")
    shutil.rmtree(tmp_path / SUB_PATH)
    reload(page)
    expect(table).to_have_attribute("data-turn", str(turn))
    call(page, "scoundrel.play.undo", stamp=call(page, "scoundrel.play.resume")["view"]["stamp"])
    for route in ("maze", "npc", "dice", ""):
        go(page, route)

    after = Client(stored_records(page))
    assert after.storage.keys() >= before.keys()
    assert reading.set_aside(after) == []
    assert reading.only_group(after) == EXPECTED["group"]
    assert reading.maze_players(after) == EXPECTED["maze"]["names"]
