"""The app's plain parts. All of them show text as text: nothing here takes HTML."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from nicegui import events, ui
from nicegui.elements.mixins.text_element import TextElement

from ruina_sim.files import InputError
from ruina_sim.web.guard import MAX_UPLOAD
from ruina_sim.web.jobs import Job
from ruina_sim.web.wording import plainly

T = TypeVar("T")


def box(classes: str = "", tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)


def text(words: object, classes: str = "", tag: str = "div") -> TextElement:
    return TextElement(tag=tag, text=str(words)).classes(classes)


def link(words: str, path: str, classes: str = "link") -> TextElement:
    element = text(words, classes, "a")
    element.props["href"] = path
    return element


def button(
    words: str, on_click: Callable[[], object] | None, classes: str = "", *, enabled: bool = True
) -> TextElement:
    """A button. `classes` may be primary, quiet or small."""
    element = text(words, f"btn {classes}", "button")
    element.props.update(type="button", disabled=not enabled)
    return element.on("click", lambda: attempt(on_click), []) if on_click else element


async def attempt(action: Callable[..., object], *arguments: object) -> None:
    """Do what the player asked for, and show an InputError as a message."""
    client = ui.context.client
    try:
        if isinstance(result := action(*arguments), Awaitable):
            await result
    except InputError as error:
        with client:
            toast(error, bad=True)


def toast(words: object, *, bad: bool = False) -> None:
    classes = "toast bad" if bad else "toast"
    words = plainly(words) if bad else str(words)
    ui.notify(words, classes=classes, timeout=9000 if bad else 3000, multi_line=False)


def choice(
    label: str, options: Mapping[T, str], value: T, on_change: Callable[[T], object]
) -> ui.element:
    """A drop-down list. `label` names it for screen readers and tests."""
    keys = list(options)
    with box("field", "select") as element:
        for key, words in options.items():
            text(words, "", "option").props["selected"] = key == value
    element.props["aria-label"] = label
    return element.on(
        "change",
        lambda event: attempt(on_change, keys[event.args]),
        js_handler="event => emit(event.target.selectedIndex)",
    )


def field(
    label: str,
    value: str,
    on_change: Callable[[str], object],
    hint: str = "",
    on_enter: Callable[[], object] | None = None,
) -> ui.element:
    """A line to type in. `on_change` hears every keystroke."""
    element = box("field", "input")
    if on_enter:
        element.on("keydown.enter", lambda: attempt(on_enter), [])
    # `value` would be put back over what is being typed, whenever the page is drawn again.
    element.props.update({"aria-label": label, "placeholder": hint or label, "defaultValue": value})
    return element.on(
        "input",
        lambda event: on_change(str(event.args)),
        js_handler="event => emit(event.target.value)",
    )


def checkbox(words: str, value: bool, on_change: Callable[[bool], object]) -> ui.element:
    with box("check", "label") as element:
        tick = box("", "input")
        text(words, "", "span")
    tick.props.update(type="checkbox", checked=value)

    def change(event: events.GenericEventArguments) -> Awaitable[None]:
        tick.props["checked"] = bool(event.args)
        return attempt(on_change, bool(event.args))

    tick.on("change", change, js_handler="event => emit(event.target.checked)")
    return element


def upload(words: str, on_file: Callable[[str, bytes], object], classes: str = "") -> TextElement:
    """A button that asks for a file. `on_file` gets its name, which is only text, and its bytes."""

    async def receive(event: events.UploadEventArguments) -> None:
        content = await event.file.read()
        picker.reset()
        await attempt(on_file, event.file.name, content)

    too_large = f"That file is too large: the limit is {MAX_UPLOAD // 1_000_000} MB."
    picker = ui.upload(
        auto_upload=True,
        max_file_size=MAX_UPLOAD,
        on_upload=receive,
        on_rejected=lambda: toast(too_large, bad=True),
    ).classes("hidden")
    pick = f"() => getHtmlElement({picker.id}).querySelector('input').click()"
    return button(words, None, classes).on("click", js_handler=pick)


def delete_button(what: str, delete: Callable[[], object]) -> None:
    """It asks once more, in place."""

    def ask(is_asking: bool) -> None:
        first.set_visibility(not is_asking)
        second.set_visibility(is_asking)

    first = button("Delete", lambda: ask(True), "small quiet")
    with box("line") as second:
        button(f"Delete this {what}", delete, "small")
        button("Keep it", lambda: ask(False), "small quiet")
    second.set_visibility(False)


def empty(title: str, advice: str) -> ui.element:
    """A screen or a panel with nothing in it yet. Put the next step's button inside."""
    with box("empty") as element:
        text(title, "", "h2")
        text(advice, "muted", "p")
    return element


def notice(words: object, kind: str = "") -> TextElement:
    """A remark. `kind` may be warn, bad or good, each with its own sign."""
    return text(words, f"notice {kind}")


def failure(title: str, cause: object) -> ui.element:
    """What went wrong. Put the way out inside."""
    with box("failure") as element:
        text(title, "", "h3")
        text(plainly(cause), "cause", "p")
    element.props["role"] = "alert"
    return element


def waiting(words: str) -> None:
    with box("progress"):
        text(words, "muted")
        with box("bar") as bar:
            box("unknown")
    bar.props.update({"role": "progressbar", "aria-label": words})


def progress(job: Job[Any], words: str) -> ui.element:
    """A bar that follows a job, under its step or else these words."""
    with box("progress") as element:
        step = text(words, "muted")
        with box("bar") as bar:
            fill = box()
    bar.props.update({"role": "progressbar", "aria-label": words})

    def show() -> None:
        if element.is_deleted:
            job.changed.unsubscribe(show)
            return
        share = job.headway.share
        step.text = job.headway.step or words
        fill.classes(replace="unknown" if share is None else "")
        fill.style(replace="" if share is None else f"width: {share:.1%}")

    show()
    job.changed.subscribe(show)
    return element
