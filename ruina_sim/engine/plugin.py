"""The base of the classes that users extend in plain Python."""

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Extensible:
    """Pickles a plain-Python subclass with its attributes, which a compiled base would drop."""

    def __getstate__(self) -> dict[str, object]:
        return dict(getattr(self, "__dict__", {}))

    def __setstate__(self, state: dict[str, object]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
