"""Runs libFuzzer targets in turn, and prints a row of docs/contributors/fuzzing.md for each.

    campaign.py BUILD SECONDS TARGET...

The seconds are CPU time, so a busy machine gives the same search. Each target's corpus, log and
failing inputs are kept in BUILD/runs/TARGET.
"""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent

# For each target, its longest input, and the files whose functions it is meant to reach.
TARGETS = {
    "typed": (256, r"rules/(typed\w*|reason)\.c|chat/text/illegal_move\.c"),
    "fen": (128, r"rules/fen\.c"),
    "pgn": (2048, r"rules/(pgn\w*|fen_pasted|encoding|san)\.c|cli/pgn_stream\.c"),
    "config": (1024, r"service/config\w*\.c|setup/pasted\.c|proxy\.c"),
    "import": (2048, r"cli/import_(csv|rows)\.c"),
    "uci": (1024, r"service/uci_client\.c"),
    "chat": (1024, r"bot/chat/"),
    "telegram": (4096, r"bot/telegram/"),
    "matrix": (8192, r"bot/matrix/"),
}


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def run_for(command, seconds, log):
    """Returns the exit status and the CPU seconds used."""
    used = 0
    with log.open("w") as output, subprocess.Popen(command, stderr=output) as fuzzer:
        while fuzzer.poll() is None and (used := cpu_seconds(fuzzer.pid)) < seconds:
            time.sleep(0.5)
        fuzzer.send_signal(signal.SIGUSR1)  # libFuzzer prints its figures and ends
    return fuzzer.returncode, used


def functions_entered(report, files):
    """For each function in those files, whether it was entered."""
    functions = re.findall(r"^(UN)?COVERED_FUNC:.* (\S+)$", report, re.MULTILINE)
    return [not missed for missed, path in functions if re.search(files, path)]


def fuzz(build, target, seconds):
    longest, files = TARGETS[target]
    folder = build / "runs" / target
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    status, used = run_for(
        [build / "tests/fuzz" / f"fuzz_{target}", folder / "corpus", HERE / "seeds" / target,
         f"-dict={HERE}/words/{target}.dict", f"-max_len={longest}", f"-artifact_prefix={folder}/",
         "-timeout=120", "-print_final_stats=1", "-print_coverage=1", "-print_funcs=0"],
        seconds, folder / "log")
    if status != 0:
        print(f"{target} failed after {used:.0f} CPU seconds; see {folder}/log", flush=True)
        return False
    report = (folder / "log").read_text(errors="replace")
    executions = int(re.search(r"number_of_executed_units: (\d+)", report)[1])
    edges = int(re.findall(r" cov: (\d+)", report)[-1])
    entered = functions_entered(report, files)
    print(f"| `{target}` | {used:.0f} | {executions:,} | {edges:,} "
          f"| {sum(entered)} of {len(entered)} |", flush=True)
    return True


def main(build, seconds, *targets):
    print("| Target | CPU seconds | Executions | Edges | Functions |", flush=True)
    results = [fuzz(Path(build), target, float(seconds)) for target in targets]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
