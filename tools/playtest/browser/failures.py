"""What Selenium raises when a browser crashes or stops answering."""

from selenium.common.exceptions import WebDriverException
from urllib3.exceptions import HTTPError

BROWSER_FAILURES = (WebDriverException, HTTPError)


def reason_of(error: Exception) -> str:
    """Without the driver's own stack."""
    said = error.msg if isinstance(error, WebDriverException) else str(error)
    return said or type(error).__name__
