"""The version of the project."""

from typing import Final

VERSION: Final = "1.1.0"
