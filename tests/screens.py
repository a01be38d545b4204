"""Fingers on a page in Chromium. Unlike Playwright's own taps, these wait for nothing."""

from contextlib import contextmanager


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(page, locator, gap_ms):
    """The second tap goes to the same spot, whatever has come to lie there."""
    locator.tap(trial=True)
    spot = middle(locator)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(gap_ms)
    page.touchscreen.tap(*spot)


@contextmanager
def tapping_its_successor(page, locator):
    """The moment that another button takes this one's place, tap that spot. It is done by a script in the page, so that
    no delay of the test's can come between. The list that is yielded then gets the text of that button.
    """
    locator.tap(trial=True)
    locator.evaluate(
        """(meant, spot) => new MutationObserver((_, observer) => {
            const under = document.elementFromPoint(...spot);
            if (under === meant || !under.matches("button")) return;
            observer.disconnect();
            under.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
            under.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
            window.tapped = under.textContent;
        }).observe(document.body, {subtree: true, attributes: true})""",
        middle(locator),
    )
    tapped = []
    yield tapped
    tapped.append(page.wait_for_function("() => window.tapped").json_value())


def touch(page, *steps):
    """Each step is the places of the fingers that are down; they lift after the last."""
    screen, down = page.context.new_cdp_session(page), 0
    for places in (*steps, []):
        kind = "Start" if len(places) > down else "Move" if places else "End"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        down = len(places)
