"""`ruina app`: the whole product in a browser."""

from typing import Annotated

from typer import Option


def app_command(
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help="0, the default, is a free one.")
    ] = 0,
    no_open: Annotated[bool, Option("--no-open", help="Only print the address.")] = False,
    home: Annotated[
        str | None, Option("--home", metavar="DIR", help="Where to keep teams and results.")
    ] = None,
) -> None:
    """Open the app in your browser.

    Choose a fight, edit a team, see why it loses, and play. It runs on this computer alone, until
    Ctrl-C.
    """
    from ruina_sim.files import InputError, Problem

    try:
        from ruina_sim.web.server import serve
    except ModuleNotFoundError as error:
        cause = f'the app needs {error.name}; install it with: pip install "ruina-sim[app]"'
        raise InputError(Problem(cause)) from error
    serve(port, home, show=not no_open)
