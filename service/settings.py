"""The settings, read from environment variables that start with TICTACTOE_."""

import os
import re
from http.cookies import Morsel
from typing import Annotated, Literal, Self
from urllib.parse import quote

from pydantic import BeforeValidator, Field, HttpUrl, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from service.api.schemas.fields import ANY_CASE
from service.play.addresses import is_safe_address
from service.play.allowance import Rate
from service.resources import usable_cores
from tictactoe.errors import quoted

PREFIX = "TICTACTOE_"

_MOST_DEFAULT_THREADS = 8
_NEEDS = [
    ("oidc_issuer", "oidc_client_id"),
    ("oidc_client_id", "oidc_issuer"),
    ("oidc_client_secret", "oidc_issuer"),
    ("oidc_require", "oidc_issuer"),
    ("webhook_url", "webhook_secret"),
    ("webhook_secret", "webhook_url"),
]
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "month": 30 * 86_400, "year": 360 * 86_400}
_RATE = re.compile(rf"0*([1-9][0-9]*)\s*(?:/|per)\s*([1-9][0-9]*)?\s*({'|'.join(_SECONDS)})s?")

# A secret that comes from a file often ends in a line break.
Stripped = Annotated[str, BeforeValidator(str.strip)]


class InvalidSetting(Exception):
    """The message is one line, for the operator."""


class Settings(BaseSettings):
    """Each description completes the sentence "It must be …"."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    database_url: str = "sqlite:///tictactoe.db"
    rate_limit: Annotated[str, ANY_CASE] = Field(
        "6000/minute", description="'off', or one limit such as 6000/minute or 50/second"
    )
    engine_threads: int | None = Field(None, ge=1, le=256, description="a whole number from 1 to 256")
    max_streams: int = Field(10_000, ge=0, description="a whole number, 0 or more")
    log_level: Annotated[Literal["debug", "info", "warning", "error"], ANY_CASE] = Field(
        "info", description="debug, info, warning or error"
    )
    root_path: str = Field(
        "", pattern=r"^(/([\w.~-]|%[0-9A-Fa-f]{2})+)*$", description="a path such as /games, with no last slash"
    )
    cookie_name: str = Field(
        "tictactoe_session",
        pattern=r"^[A-Za-z0-9_.-]{1,64}$",
        description="up to 64 letters, digits, dots, dashes and underscores, and no cookie attribute such as 'path'",
    )
    operator_key: Stripped | None = Field(
        None, pattern=r"^[ -~]{20,}$", repr=False, description="20 or more characters of printable ASCII"
    )
    engine_key: Stripped | None = Field(
        None, pattern=r"^[ -~]+$", repr=False, description="printable ASCII, as it travels in a header"
    )
    access: Annotated[Literal["open", "members"], ANY_CASE] = Field("open", description="open or members")
    join_code: Stripped | None = Field(None, min_length=1, repr=False, description="more than spaces")
    oidc_issuer: Stripped | None = Field(None, description="an https address, or an http one on loopback")
    oidc_client_id: Stripped | None = Field(None, min_length=1, description="more than spaces")
    oidc_client_secret: Stripped | None = Field(None, min_length=1, repr=False, description="more than spaces")
    oidc_require: Stripped | None = Field(
        None, pattern=r"^(any|[^=\s]+=\S.*)$", description="a claim and its value, such as hd=example.edu, or 'any'"
    )
    webhook_url: HttpUrl | None = Field(None, repr=False, description="an http or https address")
    webhook_secret: Stripped | None = Field(
        None,
        pattern=r"^whsec_([A-Za-z0-9+/]{4}){5,}([A-Za-z0-9+/]{2}(==)?|[A-Za-z0-9+/]{3}=?|[A-Za-z0-9+/]{4})$",
        repr=False,
        description="whsec_ and 16 or more bytes in base64, such as `openssl rand -base64 32` prints",
    )
    # Longer than the 60 s for which proxies commonly keep a connection, so that they are the ones to close it.
    keep_alive_seconds: int = Field(75, ge=1, le=86_400, description="a whole number from 1 to 86400")

    @field_validator("root_path")
    @classmethod
    def _as_in_an_address(cls, path: str) -> str:
        return quote(path, safe="/%")

    @field_validator("cookie_name")
    @classmethod
    def _is_no_attribute(cls, name: str) -> str:
        if Morsel().isReservedKey(name):
            raise ValueError("it is the name of an attribute")
        return name

    @field_validator("rate_limit")
    @classmethod
    def _is_one_limit(cls, text: str) -> str:
        if text != "off":
            _rate_in(text)
        return text

    @field_validator("oidc_issuer")
    @classmethod
    def _is_safe(cls, url: str | None) -> str | None:
        if url is not None and not is_safe_address(url):
            raise ValueError("its keys could be forged on the way")
        return url

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for name, needed in _NEEDS:
            if getattr(self, name) is not None and getattr(self, needed) is None:
                raise InvalidSetting(f"{PREFIX}{needed.upper()} must be set, since {PREFIX}{name.upper()} is.")
        if self.access == "open":
            if self.join_code:
                raise InvalidSetting(f"{PREFIX}JOIN_CODE keeps nobody out unless {PREFIX}ACCESS is members.")
        elif self.oidc_issuer and not self.oidc_require:
            raise InvalidSetting(
                f"{PREFIX}OIDC_REQUIRE must say who is a member, such as hd=example.edu, or be 'any' "
                "to admit everybody who has an account with the issuer."
            )
        elif not (self.join_code or self.operator_key or self.oidc_issuer):
            raise InvalidSetting(
                f"{PREFIX}ACCESS=members needs a way in: "
                f"{PREFIX}JOIN_CODE, {PREFIX}OIDC_ISSUER or {PREFIX}OPERATOR_KEY."
            )
        return self

    @property
    def required_claim(self) -> tuple[str, str] | None:
        claim, _, value = (self.oidc_require or "").partition("=")
        return (claim, value) if value else None

    @property
    def request_limit(self) -> Rate | None:
        return None if self.rate_limit == "off" else _rate_in(self.rate_limit)

    def threads_for_one_of(self, workers: int) -> int:
        return self.engine_threads or max(1, min(usable_cores() // workers, _MOST_DEFAULT_THREADS))


def _rate_in(text: str) -> Rate:
    if not (found := _RATE.fullmatch(text)):
        raise ValueError("it is no limit")
    return Rate(int(found[1]), int(found[2] or 1) * _SECONDS[found[3]])


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as failure:
        error = failure.errors()[0]
        name = str(error["loc"][0])
        demand = Settings.model_fields[name].description
        is_secret = not Settings.model_fields[name].repr
        given = "" if is_secret else f", not {quoted(str(error['input']))}"
        raise InvalidSetting(f"{PREFIX}{name.upper()} must be {demand}{given}.") from None


def unknown_variables() -> list[str]:
    """Variables that look like settings and are none. Kubernetes sets such names too, so they are no error."""
    known = {f"{PREFIX}{name.upper()}" for name in Settings.model_fields}
    return sorted(name for name in os.environ if name.upper().startswith(PREFIX) and name.upper() not in known)
