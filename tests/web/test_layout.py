"""The dashboard in Chromium, at every size of screen."""

import pytest
from playwright.sync_api import expect

from orguard.alarm.arming import Command
from tests.web.rooms import BARE, EMPTY, TWO_BARE, tables

SCREENS = {
    "small phone": (320, 568),
    "phone": (390, 844),
    "small phone on its side": (568, 320),
    "phone on its side": (844, 390),
    "tablet": (768, 1024),
    "laptop": (1366, 768),
    "wall": (1920, 1080),
    "upright wall": (1080, 1920),
    "4K wall": (3840, 2160),
}
WITHOUT_SCROLLING = ("tablet", "laptop", "wall", "upright wall", "4K wall")

# What a user would find wrong with the page. Each control is scrolled to, and must then be what a tap on it would hit.
FLAWS = """async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const flaws = [], main = document.querySelector("main");
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    for (const part of [document.documentElement, main, document.querySelector("#attention")]) {
        if (part.scrollWidth > part.clientWidth) flaws.push(`${part.tagName} scrolls sideways`);
    }
    if (document.documentElement.scrollHeight > innerHeight) flaws.push("the attention bar can scroll away");
    for (const control of all("button, select, input, a:not(.picture), summary, .state")) {
        const name = control.textContent || control.ariaLabel || control.name;
        (control.closest(".room") ?? control).scrollIntoView({block: "nearest"});
        control.scrollIntoView({block: "nearest"});
        const card = control.closest(".room");
        if (card?.scrollTop || card?.scrollLeft) flaws.push(`${name} is cut off`);
        if (control.matches(".state")) continue;
        const {left, top, width, height} = control.getClientRects()[0];
        for (const [x, y] of [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]]) {
            const hit = document.elementFromPoint(left + x * width, top + y * height);
            if (!control.contains(hit)) flaws.push(`${name} is covered`);
        }
        if (control.matches("button, select") && Math.min(width, height) < 24) flaws.push(`${name} is too small`);
        if (control.matches("button") && control.scrollWidth > control.clientWidth) flaws.push(`${name} overflows`);
    }
    for (const {firstChild: text} of all(".room h2 a")) {
        for (const word of text.data.matchAll(/[^ -]+/g)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (range.getClientRects().length > 1) flaws.push(`${word[0]} is broken`);
        }
    }
    for (const text of all(".room h2, .state strong, .detail, #attention p")) {
        if (parseFloat(getComputedStyle(text).fontSize) < 12) flaws.push(`${text.textContent} is tiny`);
    }
    main.scrollTop = document.querySelector("#attention").scrollTop = 0;
    return [...new Set(flaws)];
}"""


def check_every_screen(page, alarmed, screens=SCREENS):
    for screen in screens:
        page.set_viewport_size(dict(zip(("width", "height"), SCREENS[screen], strict=True)))
        assert (screen, page.evaluate(FLAWS)) == (screen, [])
        expect(page.locator("#attention [data-tone=alarm]").get_by_text(alarmed, exact=True)).to_be_in_viewport(
            ratio=0.99, timeout=5000
        )
        yield screen


@pytest.mark.parametrize("count", [1, 12, 30])
def test_an_alarm_shows_without_scrolling_and_no_control_is_covered(serve, page, count):
    names = [f"Theatre {number}" for number in range(1, count + 1)]
    site = serve(tables(*names[:-1]) + tables(names[-1], keys='arming = "manual"'))
    for feed in site.feeds.values():
        feed.show(EMPTY, 0.2)
    site.rooms[names[-1]].obey(Command(command="arm"), "mqtt")
    site.feeds[names[-1]].show(BARE, 2)  # a new camera finds a face only at its next full scan
    if count > 1:
        site.feeds["Theatre 4"].cut()
        site.rooms["Theatre 7"].obey(Command(command="disarm"), "mqtt")
    page.goto(site.address)
    alarmed = page.get_by_role("region", name=names[-1], exact=True)
    expect(alarmed.locator(".state")).to_have_text("NO MASK")
    for screen in check_every_screen(page, names[-1]):
        expect(alarmed.locator(".state")).to_be_in_viewport(ratio=0.99, timeout=5000)
        if screen in WITHOUT_SCROLLING:
            assert page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight"), screen


def test_a_rooms_page_shows_who_is_meant_and_every_button_without_scrolling(serve, page):
    site = serve(tables("door", "table", keys='room = "Theatre 1"\narming = "manual"') + tables("Theatre 2"))
    site.rooms["Theatre 1"].obey(Command(command="arm"), "mqtt")
    site.feeds["Theatre 2"].show(EMPTY, 0.2)
    site.feeds["door"].show(EMPTY, 0.2)
    site.feeds["table"].show(TWO_BARE)
    page.goto(f"{site.address}&room=Theatre+1")
    expect(page.locator(".face img:visible")).to_have_count(2)
    for screen in check_every_screen(page, "Theatre 1"):
        assert page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight"), screen
        if screen == "wall":
            assert page.locator(".state:visible").bounding_box()["height"] >= 100
            assert page.locator(".face").first.bounding_box()["width"] >= 500


def test_long_names_and_trouble_in_every_room(serve, page):
    names = [f"Kinderherzchirurgie Operationssaal {number}" for number in range(1, 13)]
    site = serve(tables(*names), chime=True)
    for name in names[:-1]:
        site.feeds[name].cut("the camera refused the user name or the password; it is tried again in five minutes")
    site.feeds[names[-1]].show(BARE)
    page.goto(site.address)
    expect(page.locator("#attention")).to_contain_text("BLIND in 11 rooms")
    assert len(list(check_every_screen(page, names[-1], ["small phone", "tablet", "laptop"]))) == 3


@pytest.mark.parametrize("part", ["history", "zones"])
def test_no_other_part_of_the_page_hides_an_alarm_or_the_loss_of_orguard(serve, page, part):
    site = serve(tables("OR 1", "OR 2", keys="ignore = [[[0, 0], [0.2, 0], [0.2, 1], [0, 1]]]"))
    site.feeds["OR 1"].show(BARE)
    site.feeds["OR 1"].show(EMPTY, 12)
    page.goto(f"{site.address}&{part}=OR+1")
    if part == "zones":
        page.get_by_role("button", name="Ignore zone 1").click()
    expect(page.locator("#history td, #zones img:visible").first).to_be_visible()
    site.feeds["OR 2"].show(BARE)
    expect(page.locator("#attention")).to_contain_text("NO MASK in OR 2")
    assert len(list(check_every_screen(page, "OR 2", ["small phone", "phone on its side", "tablet", "laptop"]))) == 4
    site.stop_serving()
    expect(page.locator("#attention").get_by_text("No connection")).to_be_in_viewport()
    expect(page.locator("img:visible")).to_have_count(0)
