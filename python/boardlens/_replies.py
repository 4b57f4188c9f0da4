"""The library's JSON as dataclasses."""

from typing import Any, TypeVar

T = TypeVar("T")


def from_json(kind: type[T], reply: dict[str, Any], **more: Any) -> T:
    """One of this dataclass, from the fields of a reply that it has."""
    return kind(**{name: value for name, value in (reply | more).items() if name in kind.__annotations__})
