"""Rules for the whole source tree that neither the linter's settings nor import-linter hold."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = [ROOT / name for name in ("services", "shared", "prompts", "migrations", "training")]
MOST_MODULES = 20


def private_uses(*paths):
    """PLC2701 is a preview rule, and preview in the settings would change other rules too."""
    rules = ["--isolated", "--preview", "--ignore-noqa", "--select=SLF001,PLC2701"]
    command = [sys.executable, "-m", "ruff", "check", "-q", "--no-cache", "--output-format=concise"]
    done = subprocess.run([*command, *rules, *paths], capture_output=True, text=True, check=False)
    return (done.stdout + done.stderr).splitlines()


def test_no_source_file_imports_a_private_name_or_reads_a_private_attribute():
    assert private_uses(*SOURCE) == []


def test_private_imports_and_attributes_are_noticed(tmp_path):
    module = tmp_path / "prying.py"
    module.write_text("from re import _parser\nfrom re._compiler import compile\ncompile._cache\n")

    assert len(private_uses(module)) == 3


def test_no_folder_but_the_commands_holds_too_many_modules():
    modules = Counter(
        path.parent.relative_to(ROOT).as_posix()
        for folder in [*SOURCE, ROOT / "benchmarks", ROOT / "tests"]
        for path in folder.rglob("*.py")
        if path.name != "__init__.py"
    )

    crowded = {folder for folder, count in modules.items() if count > MOST_MODULES}
    assert crowded <= {"services/haru_services/cli/commands"}
