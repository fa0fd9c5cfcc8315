"""The change from one view to the next, so that an update's size follows what happened.

Views are patched as plain trees, which lets a peer carry fields that it does not know. A patch is

    a scalar             the new value
    {key: patch}         edits to a map, where the patch [] removes the key
    [0, value]           the new value, when that is a map or an array
    [1, part, ...]       a new array, from parts that use the old one's items in order:
                         [value] is new, [index, count] is kept, [index, patch] is edited
"""

from typing import Any

import msgspec

from got_tui.net.protocol.frames import Malformed

_WHOLE, _ARRAY = 0, 1
_pack = msgspec.msgpack.Encoder().encode


def _same(old: Any, new: Any) -> bool:
    # To Python, True == 1. To a digest they differ.
    return bool(old == new) and _pack(old) == _pack(new)


def diff(old: Any, new: Any) -> Any:
    if not isinstance(new, dict | tuple):
        return new
    whole = (_WHOLE, new)
    if type(old) is not type(new):
        return whole
    edits = (_diff_map if isinstance(new, dict) else _diff_array)(old, new)
    return edits if len(_pack(edits)) < len(_pack(whole)) else whole


def _diff_map(old: Any, new: Any) -> Any:
    edits: dict[str, Any] = {key: () for key in old if key not in new}
    for key, value in new.items():
        if key not in old:
            edits[key] = diff(None, value)
        elif not _same(old[key], value):
            edits[key] = diff(old[key], value)
    return edits


def _identity(item: Any) -> bytes:
    """A card stays the same card while its handle does."""
    return _pack(("handle", item["handle"]) if type(item) is dict and "handle" in item else item)


def _diff_array(old: Any, new: Any) -> Any:
    places: dict[bytes, list[int]] = {}
    for place, item in enumerate(old):
        places.setdefault(_identity(item), []).append(place)
    parts: list[tuple[Any, ...]] = []
    unused = 0
    for place, item in enumerate(new):
        index = next((i for i in places.get(_identity(item), ()) if i >= unused), None)
        if index is None:
            if len(old) != len(new) or place < unused or not isinstance(item, dict | tuple):
                parts.append((item,))
                continue
            index = place
        last = parts[-1] if parts else ()
        if not _same(old[index], item):
            parts.append((index, diff(old[index], item)))
        elif len(last) == 2 and isinstance(last[1], int) and sum(last) == index:
            parts[-1] = (last[0], last[1] + 1)
        else:
            parts.append((index, 1))
        unused = index + 1
    return (_ARRAY, *parts)


def patched(old: Any, patch: Any) -> Any:
    """The new tree, which shares what did not change. The old one is left as it was."""
    match patch:
        case dict() if isinstance(old, dict):
            new = dict(old)
            for key, edit in patch.items():
                if edit == ():
                    new.pop(key, None)
                else:
                    new[key] = patched(old.get(key), edit)
            return new
        case (0, value):
            return value
        case (1, *parts) if isinstance(old, tuple):
            return _patched_array(old, parts)
        case dict() | tuple():
            raise Malformed("a patch does not fit the view")
    return patch


def _patched_array(old: tuple[Any, ...], parts: list[Any]) -> tuple[Any, ...]:
    new: list[Any] = []
    unused = 0  # No item is used twice, or a few patches could double a view again and again.
    for part in parts:
        match part:
            case (value,):
                new.append(value)
            case (int(index), int(count)) if unused <= index < index + count <= len(old):
                new += old[index : index + count]
                unused = index + count
            case (int(index), dict() | tuple() as edit) if unused <= index < len(old):
                new.append(patched(old[index], edit))
                unused = index + 1
            case _:
                raise Malformed("a patch does not fit the view")
    return tuple(new)
