"""The variables that Haru's groups of settings read."""

import importlib
from pathlib import Path

from haru_shared.settings import EnvSettings

ROOT = Path(__file__).parents[2]


def known_variables():
    for file in [*(ROOT / "services").rglob("*.py"), *(ROOT / "shared").rglob("*.py")]:
        if "EnvSettings)" in file.read_text():
            importlib.import_module(".".join(file.relative_to(ROOT).with_suffix("").parts[1:]))
    return {
        str(field.validation_alias or group.model_config["env_prefix"] + name).upper()
        for group in EnvSettings.__subclasses__()
        for name, field in group.model_fields.items()
    }
