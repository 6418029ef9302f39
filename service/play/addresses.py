"""Which addresses are this machine's, and which may be trusted with a secret."""

import ipaddress
from urllib.parse import urlsplit


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_safe_address(url: str) -> bool:
    """HTTPS, or plain HTTP that does not leave this machine."""
    try:
        parts = urlsplit(url)
        return bool(parts.hostname and parts.port != 0) and (
            parts.scheme == "https" or (parts.scheme == "http" and is_loopback(parts.hostname or ""))
        )
    except ValueError:
        return False
