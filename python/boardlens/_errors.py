"""The package's exceptions."""

from typing import Any


class Error(Exception):
    """The base of this package's errors. The message names the cause, and then the remedy."""

    __module__ = "boardlens"


class InputError(Error, ValueError):
    """An argument has a wrong value, or a file cannot be understood."""

    __module__ = "boardlens"


class Refusal(Error):
    """The input was understood and the answer is no: no readable board, an illegal position, no mosaic possible.

    For a photo, `code` says why in a word for programs, such as "covered".
    """

    __module__ = "boardlens"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a long call. `result` is what it had by then, or None."""

    __module__ = "boardlens"

    def __init__(self, result: Any = None) -> None:
        super().__init__("the work so far is this exception's `result`")
        self.result = result


class MosaicWarning(UserWarning):
    """A mosaic or its file was made, but is probably not what was wanted."""

    __module__ = "boardlens"
