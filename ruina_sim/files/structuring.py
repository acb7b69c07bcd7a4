"""From plain tables to attrs classes, collecting every problem on the way.

Field types are the schema. Nothing is coerced, keys and keywords match in any letter case, and
each field's converter and validators run on their own, so one bad value does not hide the next.
"""

import functools
import math
import types
import typing
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from enum import Enum
from typing import Any, Final, Literal, TypeVar

import attrs

from ruina_sim.files.names import fold, nearest, tidy
from ruina_sim.files.problems import InputError, Problem
from ruina_sim.files.text import quote

T = TypeVar("T")
Reader = Callable[["Place", Any], Any]

MAX_PROBLEMS: Final = 200
_MOST_LISTED: Final = 20
_EMPTY: Final[Mapping[str, Any]] = types.MappingProxyType({})
_EXPECTED: Final = {int: "a whole number", float: "a number", str: "text", bool: "true or false"}


def keyword(word: str) -> str:
    """The form in which keys and keywords match: "Max Scenes" and "max-scenes" are max_scenes."""
    return fold(word).replace(" ", "_").replace("-", "_")


def structure(kind: type[T], table: object, file: str = "") -> T:
    """Build an attrs class from a document's table, or raise InputError with all that is wrong."""
    place = Place(file)
    result = place.read(kind, table)
    place.raise_problems()
    return typing.cast(T, result)


@attrs.frozen
class Place:
    """A spot in a document. Places reached from it share its list of problems.

    Its reading methods return None for a value that they have reported as wrong.
    """

    file: str = ""
    path: str = ""
    problems: list[Problem] = attrs.field(factory=list, repr=False)

    def at(self, key: str) -> "Place":
        """The place of one of this table's values."""
        return Place(self.file, f"{self.path}, {key}" if self.path else key, self.problems)

    def item(self, label: int | str) -> "Place":
        """The place of one of this list's items: its number from 1, or its name."""
        shown = f"#{label}" if isinstance(label, int) else quote(label)
        return Place(self.file, f"{self.path} {shown}".lstrip(), self.problems)

    def report(self, cause: str, suggestion: str | None = None) -> None:
        """Note a problem here. Past a few hundred, reading stops."""
        self.problems.append(Problem(cause, self.path, self.file, suggestion))
        if len(self.problems) >= MAX_PROBLEMS:
            raise InputError(*self.problems, Problem(f"stopped after {MAX_PROBLEMS} problems"))

    def unknown(self, what: str, word: str, valid: Collection[str]) -> None:
        """Note a name that is not valid, with the nearest that is or else a short list of them."""
        cause, suggestion = f"unknown {what} {quote(word)}", nearest(word, valid)
        if suggestion is None and 0 < len(valid) <= _MOST_LISTED:
            cause += f"; expected one of: {', '.join(valid)}"
        self.report(cause, suggestion)

    def expected(self, what: str, value: object) -> None:
        """Note a value of the wrong type."""
        cause = f"expected {what}, not {_describe(value)}"
        if what == "a list" and isinstance(value, str):
            cause += "; put it in square brackets"
        elif what == "a table" and self.path.isidentifier() and _is_list_of_tables(value):
            cause += f"; in TOML, write [{self.path}] with single brackets"
        self.report(cause)

    def raise_problems(self) -> None:
        """Raise InputError if any problem has been noted."""
        if self.problems:
            raise InputError(*self.problems)

    def attempt(self, make: Callable[..., T], *args: Any, **kwargs: Any) -> T | None:
        """Call `make`, noting any complaint about its arguments."""
        try:
            return make(*args, **kwargs)
        except InputError as error:
            for problem in error.problems:
                (self.at(problem.place) if problem.place else self).report(
                    problem.cause, problem.nearest
                )
        except (ValueError, TypeError) as error:
            cause = str(error.args[0] if error.args else error)
            self.report(cause.removeprefix(self.path.rpartition(", ")[2] + " "))
        return None

    def items(self, value: object) -> Iterator[tuple["Place", Any]]:
        """Each item of a list, with its place."""
        if isinstance(value, list | tuple):
            return ((self.item(number), item) for number, item in enumerate(value, 1))
        self.expected("a list", value)
        return iter(())

    def table(self, value: object, keys: Collection[str]) -> dict[str, Any] | None:
        """A table's values under their proper `keys`. A JSON null counts as left out."""
        if not isinstance(value, Mapping):
            self.expected("a table", value)
            return None
        table: dict[str, Any] = {}
        for written, item in value.items():
            key = written if written in keys else keyword(str(written))
            if key not in keys:
                self.unknown("key", str(written), keys)
            elif key in table:
                self.report(f"the key {quote(key)} is given twice")
            elif item is not None:
                table[key] = item
        return table

    def choose(self, value: object, options: Mapping[str, T], what: str = "value") -> T | None:
        """The option that a keyword names."""
        if not isinstance(value, str):
            self.expected(f"one of {', '.join(options)}", value)
            return None
        for name, option in options.items():
            if name == value or keyword(name) == keyword(value):
                return option
        self.unknown(what, value, options)
        return None

    def build(
        self,
        kind: type[T],
        value: object,
        readers: Mapping[str, Reader] = _EMPTY,
        defaults: Mapping[str, Any] = _EMPTY,
        /,
        **given: Any,
    ) -> T | None:
        """An attrs class from a table.

        `readers` read some of its fields in their own way, `defaults` stand in for keys that are
        left out, and `given` fields have no key at all.
        """
        before = len(self.problems)
        every_field = _fields(typing.cast(type, kind))
        fields = {key: field for key, field in every_field.items() if key not in given}
        table = self.table(value, fields)
        if table is None:
            return None
        misspelt = {problem.nearest for problem in self.problems[before:]}
        for key, field in fields.items():
            if key in table:
                given[key] = self.at(key)._field(field, table[key], readers.get(key))
            elif key in defaults:
                given[key] = defaults[key]
            elif field.default is attrs.NOTHING and key not in misspelt:
                self.report(f"the key {quote(key)} is missing")
        if len(self.problems) > before or any(given[key] is None for key in table):
            return None
        return self.attempt(kind, **given)

    def _field(self, field: "attrs.Attribute[Any]", value: object, reader: Reader | None) -> Any:
        if reader:
            result = reader(self, value)
        elif field.converter and field.type in _EXPECTED and isinstance(value, str):
            result = value  # The converter may know words for numbers.
        else:
            result = self.read(field.type, value)
        if result is None or self.attempt(_validate, field, result) is None:
            return None
        return result

    def read(self, kind: Any, value: object) -> Any:
        """`value` as a scalar, enum, Literal, attrs class, or a tuple, list or dict of those."""
        if kind in _EXPECTED:
            return self._scalar(kind, value)
        if kind in (Any, object):
            return value
        if attrs.has(kind):
            return self.build(kind, value)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return self.choose(value, {str(member.value): member for member in kind})
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        if origin is Literal:
            return self.choose(value, {option: option for option in arguments})
        if origin in (typing.Union, types.UnionType):
            return self._first_of([a for a in arguments if a is not types.NoneType], value)
        if origin in (dict, Mapping):
            return self._mapping(arguments[1], value)
        if origin is tuple and arguments[-1] is not ...:
            return self._fixed(arguments, value)
        items = self.each(value, lambda place, item: place.read(arguments[0], item))
        return list(items) if origin is list and items is not None else items

    def each(
        self, value: object, reader: Callable[["Place", Any], T | None]
    ) -> tuple[T, ...] | None:
        """A list, each of its items read by `reader`."""
        items = _whole(reader(place, item) for place, item in self.items(value))
        return items if isinstance(value, list | tuple) else None

    def _scalar(self, kind: type, value: object) -> object:
        if isinstance(value, float):
            if kind is float and math.isfinite(value):
                return value
            if kind is int and value.is_integer() and abs(value) < 2**53:
                return int(value)
        elif kind is float and type(value) is int:
            return float(value)
        elif type(value) is kind:
            return "\n".join(_lines(value)) if isinstance(value, str) else value
        self.expected(_EXPECTED[kind], value)
        return None

    def _first_of(self, kinds: list[Any], value: object) -> Any:
        for kind in kinds[:-1]:
            result = Place().read(kind, value)
            if result is not None:
                return result
        return self.read(kinds[-1], value)

    def _fixed(self, kinds: tuple[Any, ...], value: object) -> tuple[Any, ...] | None:
        if not isinstance(value, list | tuple) or len(value) != len(kinds):
            self.expected(f"a list of {len(kinds)}", value)
            return None
        pairs = zip(self.items(value), kinds, strict=True)
        return _whole(place.read(kind, item) for (place, item), kind in pairs)

    def _mapping(self, kind: Any, value: object) -> dict[str, Any] | None:
        keys = {keyword(str(key)) for key in value} if isinstance(value, Mapping) else set()
        table = self.table(value, keys)
        if table is None:
            return None
        items = _whole(self.at(key).read(kind, item) for key, item in table.items())
        return None if items is None else dict(zip(table, items, strict=True))


def _whole(results: Iterable[T | None]) -> tuple[T, ...] | None:
    """Every result, or None if any was wrong."""
    items = list(results)
    good = tuple(item for item in items if item is not None)
    return good if len(good) == len(items) else None


def _lines(text: str) -> Iterator[str]:
    return filter(None, map(tidy, text.splitlines()))


@functools.cache
def _fields(kind: Any) -> "dict[str, attrs.Attribute[Any]]":
    if any(isinstance(field.type, str) for field in attrs.fields(kind)):
        attrs.resolve_types(kind)
    return {field.alias: field for field in attrs.fields(kind) if field.init}


def _validate(field: Any, value: object) -> bool:
    """Check one field alone. Validators get no instance: rules across fields go in post-init."""
    if callable(field.converter):
        value = field.converter(value)
    if field.validator:
        field.validator(None, field, value)
    return True


def _is_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, Mapping) for item in value)


def _describe(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quote(value)}"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    if isinstance(value, Mapping):
        return "a table"
    return "null" if value is None else str(value).lower()
