"""Tokens, HTTPS, a reverse proxy and other sites, in Chromium."""

import ssl

import httpx
from playwright.sync_api import expect

from tests.servers import LOOPBACK, Server, make_certificate, program, reserved_port
from tests.web.rooms import BARE, TOKEN, TOKENS, VIEW_TOKEN, bearing, tables


class Proxy(Server):
    """nginx, set up as docs/dashboard.md says. It ends TLS, and serves the dashboard under /orguard/."""

    def __init__(self, folder, upstream):
        self.port = reserved_port()
        self.url = f"https://{LOOPBACK}:{self.port}/orguard/"
        self.certificate, key = make_certificate(folder)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen {LOOPBACK}:{self.port} ssl; ssl_certificate {self.certificate}; ssl_certificate_key {key};
                    location /orguard/ {{
                        proxy_pass {upstream}/;
                        proxy_set_header Host $http_host;
                    }}
                }}
            }}""")
        super().__init__([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder)


def sign_in(page, token):
    page.locator("#token").fill(token)
    page.get_by_role("button", name="Open").click()


def acknowledge(page):
    expect(page.locator(".picture img")).to_be_visible()
    page.get_by_role("button", name="Acknowledge").click()
    expect(page.locator(".detail")).to_contain_text("Acknowledged")


def test_each_token_over_https(serve, page, tmp_path):
    make_certificate(tmp_path)
    site = serve(tables("OR 1"), TOKENS + 'cert_file = "cert.pem"\nkey_file = "key.pem"')
    site.feeds["OR 1"].show(BARE)
    assert site.url.startswith("https://")
    page.goto(f"{site.url}/#zones=OR+1")
    sign_in(page, "wröng")
    expect(page.get_by_text("That token is wrong")).to_be_visible()
    assert "connection" not in page.locator("body").inner_text()

    sign_in(page, VIEW_TOKEN)
    expect(page.locator(".picture img")).to_be_visible()
    expect(page.get_by_role("button")).to_have_text(["History", "View only · Sign out"])
    page.goto(f"{site.url}/#")
    page.get_by_role("button", name="Sign out").click()
    sign_in(page, TOKEN)
    acknowledge(page)

    # As when the token is changed in the config.
    page.evaluate("sessionStorage.setItem('token', 'an earlier token')")
    expect(page.get_by_text("That token is wrong")).to_be_visible()
    expect(page.locator(".room")).to_have_count(0)
    assert "connection" not in page.locator("body").inner_text()


def test_one_browser_shows_two_rooms_each_by_its_own_token_until_it_signs_out(serve, browser, keep):
    tokens = {"T1": "a+base64/token+T1==", "T2": "a+base64/token+T2=="}
    site = serve("".join(tables(room, keys=f'token = "{token}"') for room, token in tokens.items()))
    context = keep(browser.new_context())
    first, second, later = (context.new_page() for _ in range(3))
    for tab, room in ((first, "T1"), (second, "T2")):
        tab.goto(f"{site.url}/#token={tokens[room]}")
        expect(tab.locator(".room h2")).to_have_text(room)
    first.reload()
    later.goto(site.url)
    for tab, room in ((first, "T1"), (later, "T2")):
        expect(tab.locator(".room h2")).to_have_text(room)
    later.get_by_role("button", name="Sign out").click()
    for tab in (first, second, later):
        expect(tab.locator("#token")).to_be_visible()


def test_behind_a_reverse_proxy(serve, page, keep, tmp_path):
    site = serve(tables("OR 1"), TOKENS + 'allowed_hosts = ["ward.example"]')
    site.feeds["OR 1"].show(BARE)
    proxy = keep(Proxy(tmp_path, site.url))
    trust = ssl.create_default_context(cafile=proxy.certificate)
    with httpx.Client(base_url=proxy.url, verify=trust, headers=bearing(TOKEN)) as client:
        hosts = ("ward.example", "other.example")
        assert [client.get("api/rooms", headers={"Host": host}).status_code for host in hosts] == [200, 403]
    page.goto(proxy.url)
    sign_in(page, TOKEN)
    acknowledge(page)
    site.stop_serving()
    expect(page.locator("#attention")).to_contain_text("No connection to orguard")
    expect(page.locator(".picture img")).to_be_hidden()


def test_a_page_of_another_origin_gets_no_picture_and_gives_no_command(serve, page):
    site = serve(tables("OR 1"))
    site.feeds["OR 1"].show(BARE)
    assert site.client.get("/api/picture?room=OR 1").status_code == 200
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
