"""In Chromium."""

import pytest
from playwright.sync_api import expect

from tests.processes import PATIENCE_S

NAME = "<i>OR</i> 1 & #2"
expect.set_options(timeout=1000 * PATIENCE_S)


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(viewport={"width": 1280, "height": 720}), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert not errors


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_shift_in_one_room(serve, camera, page):
    site, requests = serve(camera.table(NAME) + "[record]\nsnapshots = true"), []
    page.on("request", lambda request: requests.append(request.url.removeprefix("blob:")))
    page.goto(site.url)
    state, detail = page.locator(".state strong"), page.locator(".state p")
    expect(state).to_have_text("NO MASK")
    expect(page.locator(".room h2")).to_have_text(NAME)
    expect(page.locator(".picture img")).to_have_js_property("naturalWidth", 320)

    press(page, "Acknowledge")
    expect(detail).to_contain_text("acknowledged")
    for button, word in (("Snooze 10 min", "SNOOZED"), ("Disarm 60 min", "DISARMED"), ("Arm", "NO MASK")):
        press(page, button)
        expect(state).to_have_text(word)

    press(page, "Zones")
    canvas = page.locator(".canvas")
    expect(canvas).to_be_visible()
    size = canvas.bounding_box()
    for x, y in ((0.2, 0.3), (0.6, 0.3), (0.6, 0.7), (0.2, 0.7)):
        canvas.click(position={"x": x * size["width"], "y": y * size["height"]})
    press(page, "Save")
    expect(page.locator("#zones .error")).to_contain_text("Add the zone")
    press(page, "Add as ignore zone")
    assert page.locator("#zones").evaluate("dialog => dialog.scrollHeight == dialog.clientHeight")
    press(page, "Save")
    expect(state).to_have_text("WATCHING")
    assert site.rooms[NAME].zones.ignore[0][2] == pytest.approx((0.6, 0.7), abs=0.01)
    expect(page.locator(".room polygon.ignore")).to_be_visible()

    press(page, "History")
    expect(page.locator("#days td").nth(1)).to_have_text(NAME)
    page.locator("#events summary").last.click()
    expect(page.locator("#events img").last).to_have_js_property("naturalWidth", 320)
    press(page, "Close")

    camera.state = "down"
    expect(state).to_have_text("BLIND")
    expect(page.locator(".picture img")).to_be_hidden()
    site.stop_serving()
    expect(state).to_have_text("OFFLINE")
    assert page.locator("i").count() == 0
    assert all(url.startswith(site.url) for url in requests)


def test_the_token_is_asked_for_and_every_room_fits_a_wall_or_a_phone(serve, camera, page):
    absent = "".join(f'[[cameras]]\nname = "Theatre {index}"\nsource = "absent-{index}"\n' for index in range(7))
    page.goto(serve(camera.table() + absent, 'token = "0123456789abcdef"').url)
    for token, sign in (
        ("wrong", page.get_by_text("That token is wrong")),
        ("0123456789abcdef", page.locator(".room")),
    ):
        page.locator("#token").fill(token)
        press(page, "Open")
        expect(sign.first).to_be_visible()
    expect(page.locator(".state strong")).to_have_text(["NO MASK"] + ["BLIND"] * 7)
    assert page.evaluate("document.documentElement.scrollHeight") == 720
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_page_of_another_origin_gets_no_picture_and_gives_no_command(serve, camera, page):
    site = serve(camera.table())
    page.goto(site.url)
    expect(page.locator(".picture img")).to_be_visible()
    page.route("http://localhost:*/other", lambda route: route.fulfill(content_type="text/html", body="<p>Other"))
    page.goto(f"{site.url.replace('127.0.0.1', 'localhost')}/other")
    outcomes = page.evaluate(
        """async (url) => {
            const image = Object.assign(new Image(), {src: `${url}/api/picture?room=OR 1`});
            const post = {method: "POST", body: '{"command": "disarm"}', headers: {"Content-Type": "application/json"}};
            const command = `${url}/api/command?room=OR 1`;
            const tries = [image.decode(), fetch(`${url}/api/rooms`), fetch(command, post)];
            tries.push(fetch(command, {...post, mode: "no-cors"}));
            return (await Promise.allSettled(tries)).map((outcome) => outcome.status);
        }""",
        site.url,
    )
    assert (outcomes, site.statuses()[0].mode) == (["rejected"] * 4, "armed")
