"""What the machine, or the container, allows this process."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")
_MOST_FILES = 1_048_576


def usable_cores(cgroup: Path = _CGROUP) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    match _limit(cgroup, "cpu.max") or _limit(cgroup, "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"):
        case [quota, period] if quota > 0:
            return min(cores, math.ceil(quota / period))
        case _:
            return cores


def memory_limit(cgroup: Path = _CGROUP) -> int | None:
    """In bytes."""
    return next(iter(_limit(cgroup, "memory.max") or _limit(cgroup, "memory/memory.limit_in_bytes")), None)


def _limit(cgroup: Path, *files: str) -> list[int]:
    """Empty under another version of cgroups, or if the limit is "max"."""
    try:
        return [int(word) for file in files for word in (cgroup / file).read_text().split()]
    except (OSError, ValueError):
        return []


def raise_open_file_limit() -> int | None:
    """Each connection is a file, and the usual soft limit is 1,024 or 256. Returns the new limit, if there is one."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return None
    wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
    while wanted > soft:
        # macOS calls the hard limit endless, and refuses anything over a limit of its own.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
        wanted = wanted * 3 // 4
    return soft
