import pytest

from tests.core.cards.builtin.quoting import checked_id


@pytest.fixture
def it(request):
    return checked_id(request.function)
