import pytest

from tests.core.cards.builtin.quoting import card_under_test, quoted


@pytest.fixture
def it(request):
    """The id of the card that a test is named after, once the test's quotation has been checked."""
    face = card_under_test(request.function)
    assert quoted(request.function) == " ".join(face.text.split()), "the card's text has changed"
    return face.id
