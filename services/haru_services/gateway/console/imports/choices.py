"""Reading what staff matched on the import page."""

from haru_services.gateway.console.visit import Visit
from haru_shared.messages.imports import Choices


def typed_choices(visit: Visit) -> Choices:
    return Choices.model_validate(
        {
            "columns": _pairs(visit, "column"),
            "statuses": _pairs(visit, "status"),
            "sheet": visit.text("sheet"),
            "date_order": visit.text("date_order") or None,
        }
    )


def _pairs(visit: Visit, name: str) -> dict[str, str]:
    """A file's own words travel in values: a browser rewrites some characters of a field's name."""
    chosen = (visit.text(field) for field in visit.form if field.startswith(f"{name}."))
    return {key: meaning for meaning, _, key in (each.partition(":") for each in chosen)}
