"""What Selenium raises when a browser crashes or stops answering."""

from selenium.common.exceptions import InvalidSessionIdException, WebDriverException
from urllib3.exceptions import HTTPError

BROWSER_FAILURES = (WebDriverException, HTTPError)


def is_a_crash(error: Exception) -> bool:
    """Whether the browser or its tab has died. Selenium has no class for the second."""
    return isinstance(error, InvalidSessionIdException) or "tab crashed" in reason_of(error)


def reason_of(error: Exception) -> str:
    """Without the driver's own stack."""
    said = error.msg if isinstance(error, WebDriverException) else str(error)
    return said or type(error).__name__
