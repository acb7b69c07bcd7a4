"""Who the app answers. Every request here goes to the app that the tests started."""

import http.client
import re
import socket
import subprocess
import sys

import pytest
from ruina_command import ruina
from running_app import PATIENCE

nicegui = pytest.importorskip("nicegui", reason="the app extra is not installed")

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport="
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}
PATHS = [
    "/team",
    "/app.css",
    "/static/card.js",
    f"/_nicegui/{nicegui.__version__}/static/nicegui.js",
    f"{SOCKET}polling",
]


def ask(app, path, headers=None, method="GET"):
    connection = http.client.HTTPConnection("127.0.0.1", app.port, timeout=PATIENCE)
    try:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        response.body = b"" if response.status == 101 else response.read()
        return response
    finally:
        connection.close()


def cookie(app):
    return {"Cookie": f"ruina-{app.port}={app.token}"}


def test_the_first_line_is_the_address(app):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{32}", app.address)
    response = ask(app, f"/?token={app.token}")
    assert response.status == 200
    assert response.headers["Set-Cookie"].startswith(cookie(app)["Cookie"])
    assert "HttpOnly; SameSite=Strict" in response.headers["Set-Cookie"]
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", PATHS)
def test_everything_needs_the_token(app, path):
    joint = "&" if "?" in path else "?"
    assert ask(app, path).status == 403
    assert ask(app, f"{path}{joint}token=%C3%A9").status == 403
    assert ask(app, path, {"Cookie": f"ruina-{app.port}=wrong"}).status == 403
    assert ask(app, path, cookie(app)).status == 200


@pytest.mark.parametrize(
    "foreign",
    [
        {"Host": "example.invalid"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://example.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(app, foreign):
    assert 400 <= ask(app, f"/app.css?token={app.token}", foreign).status < 500
    assert ask(app, f"{SOCKET}websocket", UPGRADE | cookie(app) | foreign).status == 403


def test_a_socket_needs_the_token(app):
    own = UPGRADE | {"Origin": f"http://127.0.0.1:{app.port}"}
    assert ask(app, f"{SOCKET}websocket", own).status == 403
    assert ask(app, f"{SOCKET}websocket", own | cookie(app)).status == 101


def test_a_page_on_another_port_cannot_use_the_cookie(app):
    assert ask(app, "/app.css", cookie(app) | {"Sec-Fetch-Site": "same-site"}).status == 403


def test_an_upload_past_the_limit_is_refused_before_it_is_read(app):
    assert ask(app, "/", cookie(app) | {"Content-Length": "21000000"}, "POST").status == 413
    assert ask(app, "/", cookie(app) | {"Transfer-Encoding": "chunked"}, "POST").status == 411


@pytest.mark.parametrize(
    "path", ["/static/../guard.py", "/static/%2e%2e/guard.py", "/settings.json"]
)
def test_no_other_file_is_served(app, path):
    assert ask(app, path, cookie(app)).status == 404


def test_it_listens_on_loopback_alone():
    from ruina_sim.web.server import _listener

    with _listener(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_port_that_is_taken_is_a_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = ruina("app", "--no-open", "--home", tmp_path, "--port", taken.getsockname()[1])
    assert (run.status, run.out) == (2, "")
    assert "--port 0 picks a free one" in run.err


def test_a_second_start_on_a_home_gives_the_first_ones_address(app):
    run = ruina("app", "--no-open", "--home", app.home)
    assert (run.status, run.out.splitlines()[0]) == (0, app.address)
    assert "running already" in run.out
    assert ask(app, "/", cookie(app)).status == 200
    if sys.platform != "win32":
        assert (app.home / "running.txt").stat().st_mode & 0o077 == 0


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "ruina_sim.web.server", raising=False)
    monkeypatch.setitem(sys.modules, "platformdirs", None)
    run = ruina("app")
    assert run.status == 2
    assert "ruina-sim[app]" in run.err


def test_help_imports_none_of_the_app():
    command = [sys.executable, "-X", "importtime", "-m", "ruina_sim", "--help"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert re.search(r"^  app ", run.stdout, re.MULTILINE)
    assert "ruina_sim.cli.serving" in run.stderr
    assert not re.search(r"ruina_sim\.web|nicegui|platformdirs", run.stderr)
