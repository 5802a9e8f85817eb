import subprocess

import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    def run(*arguments):
        return subprocess.run(["wordladder", *arguments], check=True, capture_output=True).stdout.decode()
    return run
