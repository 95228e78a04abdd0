"""The variables that Haru's groups of settings read."""

import importlib
from pathlib import Path

from haru_shared.settings import EnvSettings

ROOT = Path(__file__).parents[2]


def _kinds_of(group):
    return [each for kind in group.__subclasses__() for each in (kind, *_kinds_of(kind))]


def known_variables():
    for file in [*(ROOT / "services").rglob("*.py"), *(ROOT / "shared").rglob("*.py")]:
        if "Settings):" in file.read_text():
            importlib.import_module(".".join(file.relative_to(ROOT).with_suffix("").parts[1:]))
    return {
        str(field.validation_alias or group.model_config["env_prefix"] + name).upper()
        for group in _kinds_of(EnvSettings)
        for name, field in group.model_fields.items()
    }
