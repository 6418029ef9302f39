import subprocess
import sys

from harness.ports import free_port


def test_another_process_is_not_given_a_port_whose_server_has_yet_to_start():
    ours = free_port()
    mostly_ours = f"[{ours}] * 100_000 + [*range(12_000, 12_100)]"
    code = f"from harness import ports; ports._PORTS = {mostly_ours}; print(ports.free_port())"
    assert int(subprocess.check_output([sys.executable, "-c", code])) != ours
