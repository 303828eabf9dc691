import pytest

from playtest.browser.launching import launch
from tests.support.bad_line import BadLine, Host
from tests.support.players_browsers import EVERY_BROWSER


@pytest.fixture(scope="module", params=EVERY_BROWSER)
def browser(request):
    with launch(request.param, brief=True) as driver:
        yield driver


@pytest.fixture
def host(browser, builder):
    with BadLine() as server:
        yield Host(browser, server, builder.host_kit())
