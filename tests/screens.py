"""Fingers on a page in Chromium. Unlike Playwright's own taps, these wait for nothing."""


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


def touch(page, *steps):
    """Each step is the places of the fingers that are down; they lift after the last."""
    screen, down = page.context.new_cdp_session(page), 0
    for places in (*steps, []):
        kind = "Start" if len(places) > down else "Move" if places else "End"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        down = len(places)
