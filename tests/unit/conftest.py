"""Shows each cmocka test to pytest, so that one run counts them all."""

import os
import re
import subprocess

import pytest

from locations import BUILD, ROOT


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".c" and file_path.name.startswith("test_"):
        return CmockaProgram.from_parent(parent, path=file_path)


class CmockaProgram(pytest.File):
    def collect(self):
        program = BUILD / self.path.relative_to(ROOT).with_suffix("")
        run = subprocess.run(
            [program], cwd=ROOT, env={**os.environ, "CMOCKA_MESSAGE_OUTPUT": "TAP"}, timeout=300,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
        results = re.findall(r"^(ok|not ok) \d+ - (.*)$", run.stdout, re.MULTILINE)
        for verdict, name in results:
            yield CmockaTest.from_parent(
                self, name=name, failure=None if verdict == "ok" else run.stdout)
        if not results or (run.returncode and all(verdict == "ok" for verdict, _ in results)):
            yield CmockaTest.from_parent(
                self, name="exit status", failure=f"{run.stdout}\nstatus {run.returncode}")


class CmockaTest(pytest.Item):
    def __init__(self, *, failure, **rest):
        super().__init__(**rest)
        self.failure = failure

    def runtest(self):
        if self.failure is not None:
            pytest.fail(self.failure, pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.name
