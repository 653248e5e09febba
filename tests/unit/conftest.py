"""Shows each cmocka test to pytest, so that one run counts them all."""

import fcntl
import json
import os
import re
import subprocess
import uuid

import pytest

from locations import BUILD, ROOT


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".c" and file_path.name.startswith("test_"):
        return CmockaProgram.from_parent(parent, path=file_path)


def run_once(program):
    """Its status and output. Each parallel worker collects every test, and the first runs it."""
    this_run = os.environ.get("PYTEST_XDIST_TESTRUNUID") or uuid.uuid4().hex
    with open(f"{program}.result", "a+") as kept:
        fcntl.flock(kept, fcntl.LOCK_EX)
        kept.seek(0)
        if kept.readline().strip() == this_run:
            return json.load(kept)
        run = subprocess.run(
            [program], cwd=ROOT, env={**os.environ, "CMOCKA_MESSAGE_OUTPUT": "TAP"}, timeout=300,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
        kept.truncate(0)
        print(this_run, json.dumps([run.returncode, run.stdout]), sep="\n", file=kept)
        return run.returncode, run.stdout


class CmockaProgram(pytest.File):
    def collect(self):
        status, output = run_once(BUILD / self.path.relative_to(ROOT).with_suffix(""))
        results = re.findall(r"^(ok|not ok) \d+ - (.*)$", output, re.MULTILINE)
        for verdict, name in results:
            yield CmockaTest.from_parent(
                self, name=name, failure=None if verdict == "ok" else output)
        if not results or (status and all(verdict == "ok" for verdict, _ in results)):
            yield CmockaTest.from_parent(
                self, name="exit status", failure=f"{output}\nstatus {status}")


class CmockaTest(pytest.Item):
    def __init__(self, *, failure, **rest):
        super().__init__(**rest)
        self.failure = failure

    def runtest(self):
        if self.failure is not None:
            pytest.fail(self.failure, pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.name
