"""The settings, read from environment variables that start with TICTACTOE_."""

import math
import os
from pathlib import Path
from typing import Annotated, Literal

import limits
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from service.api.schemas.fields import ANY_CASE
from service.game.errors import quoted

PREFIX = "TICTACTOE_"

_MOST_DEFAULT_THREADS = 8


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
    root_path: str = Field("", pattern=r"^(/[\w.~-]+)*$", description="a path such as /games, with no last slash")

    @field_validator("rate_limit")
    @classmethod
    def _is_one_limit(cls, text: str) -> str:
        if text != "off":
            (limit,) = limits.parse_many(text)
            if limit.amount < 1:
                raise ValueError("it would refuse every request")
        return text

    @property
    def request_limit(self) -> limits.RateLimitItem | None:
        return None if self.rate_limit == "off" else limits.parse(self.rate_limit)

    def threads_for_one_of(self, workers: int) -> int:
        return self.engine_threads or max(1, min(usable_cores() // workers, _MOST_DEFAULT_THREADS))


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as failure:
        error = failure.errors()[0]
        name = str(error["loc"][0])
        demand = Settings.model_fields[name].description
        raise InvalidSetting(f"{PREFIX}{name.upper()} must be {demand}, not {quoted(str(error['input']))}.") from None


def unknown_variables() -> list[str]:
    """Variables that look like settings and are none. Kubernetes sets such names too, so they are no error."""
    known = {f"{PREFIX}{name.upper()}" for name in Settings.model_fields}
    return sorted(name for name in os.environ if name.upper().startswith(PREFIX) and name.upper() not in known)


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        try:
            quota, period = map(int, " ".join((cgroup / file).read_text() for file in files).split())
        except (OSError, ValueError):
            continue  # another version of cgroups, or a quota of "max"
        if quota > 0:
            return min(cores, math.ceil(quota / period))
    return cores
