import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from haru_prompts.screens import knowledge
from haru_prompts.screens.imports import names, on_cells, on_files, on_rows
from haru_prompts.screens.imports.remark import Remark
from haru_services.action import imports
from haru_services.action.imports.reading.kinds import COLUMNS
from haru_services.action.imports.reading.layouts import LAYOUTS

KINDS = {
    (module.__name__.rpartition(".")[2], name): kind
    for module in (on_cells, on_files, on_rows)
    for name, kind in vars(module).items()
    if isinstance(kind, Remark)
}
ROOM = Path(imports.__file__).parent
# Names that an owner sees on their own screen.
FAMILIAR = re.compile(r"Excel|xlsx?|CSV|PDF|[GM]B|Shopify|fulfilled|Asia/Seoul|S\|M")


def slots(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def words(template):
    return " ".join(text for text, *_ in Formatter().parse(template))


@pytest.mark.parametrize("name", KINDS, ids=".".join)
def test_every_kind_has_korean_with_no_english_and_no_flag(name):
    kind = KINDS[name]
    korean = words(kind.korean)

    assert (
        re.search("[가-힣]", korean)
        or not re.search(r"\w", words(kind.english))
        or name[1] in ("BAD_COLUMN", "MAPPED_COLUMN")
    )
    assert not re.search(r"[A-Za-z`]|--", FAMILIAR.sub("", korean))
    assert "error" not in slots(kind.korean)  # a library's English
    values = dict.fromkeys(slots(kind.english) | slots(kind.korean), 1)
    values |= {slot: ["가"] for slot in re.findall(r"(\w+):list", kind.english + kind.korean)}
    assert kind(**values).worded("korean") and str(kind(**values))


def test_every_kind_is_used_and_given_the_values_that_its_wordings_need():
    used = set()
    for path in ROOM.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        given = {n.func: {k.arg for k in n.keywords} for n in nodes if isinstance(n, ast.Call)}
        chosen = {side for n in nodes if isinstance(n, ast.IfExp) for side in (n.body, n.orelse)}
        asked = {
            n.args[0] for n in nodes if getattr(getattr(n, "func", 0), "attr", 0) == "tells_of"
        }
        for node in nodes:
            name = (getattr(getattr(node, "value", 0), "id", 0), getattr(node, "attr", 0))
            if kind := KINDS.get(name):
                used.add(name)
                if node not in chosen | asked:
                    assert given.get(node, set()) == slots(kind.english) | slots(kind.korean), name
    assert used == set(KINDS)


def test_english_alone_is_kept_to_what_no_upload_reaches():
    users = {p.name for p in ROOM.rglob("*.py") if "outside_the_console" in p.read_text("utf-8")}
    paths_and_commands = {
        "checking.py",
        "folder.py",
        "identity_key.py",
        "shop_file.py",
        "source.py",
    }
    assert users == paths_and_commands | {"conflicts.py", "pushes.py"}


def test_every_fault_and_every_column_has_korean():
    assert set(on_rows.FAULTS) <= set(knowledge.FAULTS)
    for kind, layouts in LAYOUTS.items():
        own = layouts[-1].in_korean or layouts[-1]
        assert {*own.columns, *COLUMNS[kind]} <= set(names.FIELDS[kind])
