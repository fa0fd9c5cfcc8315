import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from got_tui.net.protocol.frames import Malformed, frame, plain
from got_tui.net.protocol.hashes import canonical
from got_tui.net.protocol.patches import diff, patched

trees = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from(["", "a long enough word"]),
    lambda inner: (
        st.lists(inner, max_size=5).map(tuple)
        | st.dictionaries(st.sampled_from(["a", "b", "handle"]), inner)
    ),
    max_leaves=25,
)


def cards(*handles, kneeling=()):
    return tuple(
        {"handle": h, "id": f"stark/card-{h}", **({"kneeling": True} if h in kneeling else {})}
        for h in handles
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(trees, trees)
def test_a_patch_turns_one_tree_into_the_other(old, new):
    before = canonical(old)
    assert canonical(patched(old, plain(diff(old, new)))) == canonical(new)
    assert canonical(old) == before


def test_true_is_not_one():
    old, new = {"a": (1, "x" * 20)}, {"a": (True, "x" * 20)}
    assert patched(old, diff(old, new))["a"][0] is True


def test_a_patch_does_not_grow_with_the_pile():
    def size(count):
        old = cards(*range(count))
        new = cards(*range(1, count), 120, kneeling=[3])
        assert patched(old, diff(old, new)) == new
        return len(frame(diff(old, new)))

    assert size(100) == size(10)


@pytest.mark.parametrize(
    "patch", [(1, (0, 2), (0, 2)), (1, (1, 5)), (1, (-1, 1)), (1, (0, "x")), (7,), {"a": 1}, ()]
)
def test_a_patch_that_does_not_fit_is_refused(patch):
    with pytest.raises(Malformed):
        patched((1, 2), patch)
