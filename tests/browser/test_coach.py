import pytest
from playwright.sync_api import expect

from karczma.messages import translate
from karczma.scoundrel.settings import Settings
from karczma.scoundrel.solver import winnable_seed
from karczma.work import finish
from tests.app.scoundrel.player import Player
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, call, stored_records, tap
from tests.client import Client


@pytest.fixture(scope="module")
def lost():
    """A long game, played by the hints with some lapses, and the hint at each of its moves."""
    player, hints = Player(Client()), []
    player.start(seed="karczma")
    while player.view["table"]["outcome"] == "playing":
        hints.append(player.ask("coach.hint"))
        options = hints[-1]["options"]
        lapse = 100 if len(hints) > 42 else 15 if len(hints) % 9 == 0 else -1
        tolerated = [option for option in options if options[0]["percent"] - option["percent"] <= lapse]
        player.play((tolerated or options[:1])[-1]["move"])
    assert player.view["table"]["outcome"] == "lost"
    return player, hints, player.ask("coach.review")


def other_language(page):
    page.locator(".language").click()


def test_hints_mark_the_table_and_are_the_same_as_natively(visitor, lost):
    player, hints, review = lost
    fresh = Player(Client())
    fresh.start(seed="karczma")
    page = visitor(PHONE, "en", records=fresh.client.storage).open("scoundrel")
    tap(page.get_by_role("button", name="Hint"))
    best = hints[0]["options"][0]
    expect(page.locator(".advised")).to_have_attribute("data-move", best["move"])
    for option in hints[0]["options"]:
        expect(page.locator(f'[data-move="{option["move"]}"] .sc-advice')).to_have_text(
            f"{option['percent']}%"
        )
    expect(page.locator(".coach-hint")).to_contain_text(f"Chance to win: {best['percent']}%.")
    reason = hints[0]["advice"]["gains"][0]
    expect(page.locator(".coach-why")).to_contain_text(
        translate("en", f"coach.fact.{reason['kind']}", reason["values"])
    )
    expect(page.locator(".sc-about").get_by_text("assisted")).to_be_in_viewport()
    assert_accessible(page)
    other_language(page)
    page.get_by_role("button", name="Podpowiedź").wait_for()
    page.keyboard.press("h")
    expect(page.locator(".coach-hint")).to_contain_text("Szansa na wygraną")
    assert_accessible(page)

    moves = [move["move"] for move in player.view["table"]["ending"]["moves"]]
    tap(page.locator(f'[data-move="{moves[0]}"]'))
    expect(page.locator(".sc-advice")).to_have_count(0)
    stamp = call(page, "scoundrel.play.resume")["view"]["stamp"]
    for move, hint in zip(moves[1:], hints[1:], strict=True):
        assert call(page, "scoundrel.coach.hint", stamp=stamp) == hint
        stamp = call(page, "scoundrel.play.act", stamp=stamp, move=move)["view"]["stamp"]
    assert any(option["exact"] and option["percent"] for hint in hints for option in hint["options"])
    assert call(page, "scoundrel.coach.review", stamp=stamp) == review


def test_the_review_can_be_cancelled_read_by_keyboard_and_played_out(visitor, lost):
    player, _, review = lost
    turn, line = review["hindsight"]["turn"], review["hindsight"]["line"]
    guest, held = visitor(DESKTOP, "en", records=player.client.storage, cold=True, motion=True), []
    guest.context.route("**/numpy*", lambda route: held.append(route))
    page = guest.open("scoundrel")
    table, kept = page.locator(".sc-table"), stored_records(page)["scoundrel.game"]
    page.get_by_role("button", name="Review").click()
    expect(page.get_by_role("progressbar", name="going over your moves")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Cancel").click()
    page.context.unroute("**/numpy*")
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.get_by_role("button", name="Review").press("Enter")
    slider, costliest = page.get_by_role("slider"), review["mistakes"][0]
    expect(slider).to_be_focused()
    expect(page.locator(".coach-turn")).to_contain_text(f"Move {costliest + 1} ")
    expect(page.locator(".coach-known li")).to_have_count(len(review["mistakes"]))
    expect(page.locator(".coach-hindsight")).to_contain_text(f"Move {turn + 1}, in room")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".coach-compare b").first).to_have_text(f"{review['turns'][1]['played']['percent']}%")
    page.locator(".coach-known button").first.click()
    expect(slider).to_have_value(str(costliest))
    page.get_by_text("Every move, as a table").click()
    expect(page.locator(".coach-review tbody tr")).to_have_count(len(review["turns"]))
    assert_accessible(page)

    page.get_by_role("button", name="Play out the winning line").click()
    expect(page.locator(".coach-playback")).to_contain_text(f"/ {len(line)}")
    expect(table).not_to_have_attribute("data-turn", str(turn))
    for _ in line:
        page.keyboard.press("ArrowRight")
    expect(table).to_have_attribute("data-outcome", "won")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".advised")).to_have_attribute("data-move", line[-1])
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(slider).to_have_value(str(turn))
    expect(table).to_have_attribute("data-outcome", "lost")
    page.keyboard.press("Escape")
    assert stored_records(page)["scoundrel.game"] == kept

    page.set_viewport_size(PHONE["viewport"])
    other_language(page)
    page.get_by_role("button", name="Analiza").click()
    expect(page.locator(".coach-known")).to_contain_text("To dało się przewidzieć")
    assert_accessible(page)
    page.get_by_role("button", name="Pokaż na stole").click()
    expect(page.locator(".advised")).to_have_attribute(
        "data-move", review["turns"][costliest]["advice"]["best"]["move"]
    )
    assert_accessible(page)
    expect(page.get_by_role("button", name="Cofnij")).to_be_disabled()
    page.keyboard.press("u")
    page.keyboard.press("Escape")
    expect(page.locator(".coach-cards .sc-name").first).to_have_css("font-size", "12px")
    assert stored_records(page)["scoundrel.game"] == kept
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.press("u")
    expect(table).to_have_attribute("data-turn", str(len(review["turns"]) - 1))


def test_winnable_deals_only_changes_a_lost_seed_or_gives_up_saying_so(visitor):
    harsh = Settings(health=8)
    seed, found = next(
        (seed, found) for seed in "abcdef" if (found := finish(winnable_seed(harsh, seed))) != seed
    )
    page = visitor(DESKTOP, "en").open("scoundrel")
    page.locator('[name="difficulty"][value="custom"]').check()
    page.get_by_role("switch", name="Winnable deals only").check()

    def deal(**fields):
        for name, value in fields.items():
            page.locator(f'[name="{name}"]').fill(str(value))
        page.get_by_role("button", name="Enter the dungeon").click()

    deal(health=5, diamonds=2, hearts=2)
    expect(page.locator(".toast.error")).to_contain_text("No win was found in 50 deals")
    deal(health=8, diamonds=10, hearts=10, seed=seed)
    expect(page.locator(".sc-about")).to_contain_text(found)
    expect(page.locator(".sc-about")).to_contain_text("assisted")
    expect(page.locator(".toast").last).to_contain_text(f"you play “{found}” instead")
    page.keyboard.press("h")
    expect(page.locator(".coach-hint")).to_contain_text("It keeps the promised win.")

    page.set_viewport_size({"width": 360, "height": 640})
    note, side = (page.locator(part).bounding_box() for part in (".coach-hint", ".sc-side"))
    assert note["y"] + note["height"] <= side["y"]
    page.get_by_role("button", name="Close the hint").click()
    expect(page.locator(".coach-hint, .sc-advice")).to_have_count(0)
    page.keyboard.press("n")
    expect(page.get_by_role("switch", name="Winnable deals only")).to_be_checked()
    expect(page.locator(".sc-warning")).to_be_in_viewport(ratio=1)
    deal(health=5, diamonds=2, hearts=2, seed="kept")
    expect(page.locator("dialog .toast.error")).to_contain_text("No win was found in 50 deals")
    expect(page.locator(".coach-waiting")).to_have_count(0)
    expect(page.locator('dialog [name="seed"]')).to_have_value("kept")
    expect(page.locator('dialog [name="health"]')).to_have_value("5")
