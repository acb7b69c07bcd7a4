"""Starting the app."""

import contextlib
import os
import secrets
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Final

import platformdirs
import uvicorn
from fastapi import FastAPI, Response
from nicegui import app, ui

from ruina_sim.content.game.steam import refuse_games_folder
from ruina_sim.files import InputError, Problem
from ruina_sim.files.guarding import unguarded
from ruina_sim.web.claim import RunningError, claimed
from ruina_sim.web.frame import ICON, add_screen
from ruina_sim.web.guard import HOST, Guard
from ruina_sim.web.screens import SCREENS
from ruina_sim.web.session import Session
from ruina_sim.web.store import Store

_STATIC: Final = Path(__file__).with_name("static")


def serve(port: int = 0, home: str | os.PathLike[str] | None = None, *, show: bool = True) -> None:
    """Print the app's address, open it if `show` is set, and answer until Ctrl-C.

    If an app is running on this home already, the address is that one's, and this returns at once.
    """
    folder = Path(home or platformdirs.user_data_dir("ruina-sim", appauthor=False))
    folder = folder.expanduser().resolve()
    refuse_games_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with unguarded(), claimed(folder) as publish, _listener(port) as listener:
            port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
            publish(address := f"http://{HOST}:{port}/?token={token}")
            session = Session(Store(folder))
            config = uvicorn.Config(
                Guard(_site(session), port, token),
                log_level="warning",
                access_log=False,
                proxy_headers=False,
                ws="wsproto",
                timeout_graceful_shutdown=2,
            )
            print(address)
            print("The app runs while this window is open. Press Ctrl-C to end it.", flush=True)
            if show:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            with contextlib.closing(session.jobs):
                uvicorn.Server(config).run([listener])
    except RunningError as running:
        print(running.address)
        print("The app is running already, in another window, at that address.", flush=True)
        if show:
            webbrowser.open(running.address)


def _listener(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = f"port {port} is taken or not allowed; --port 0 picks a free one"
        raise InputError(Problem(cause)) from error
    # asyncio does this only for sockets that name their protocol. Clicks would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _site(session: Session) -> FastAPI:
    sheets = sorted(_STATIC.glob("*.css"), key=lambda path: (path.stem != "theme", path.stem))
    style = "\n".join(path.read_text("utf-8") for path in sheets)
    site = FastAPI(openapi_url=None)
    site.get("/app.css")(lambda: Response(style, media_type="text/css"))
    app.add_static_files("/static", _STATIC, max_cache_age=0)
    for screen in SCREENS:
        add_screen(screen, SCREENS, session)
    ui.run_with(
        site,
        title="ruina-sim",
        favicon=ICON,
        dark=True,
        language="en-US",
        tailwind=False,
        reconnect_timeout=30,
        binding_refresh_interval=None,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    return site
