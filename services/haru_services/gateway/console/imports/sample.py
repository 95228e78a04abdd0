"""Which columns of a preview's rows tell an owner something."""

_MADE_OF_A_PHONE = "tel-"
_NAMES = ("product_name", "name")
_ID_OF = {"product_name": "product_id", "customer_name": "customer_id"}  # shown side by side


def worth_showing(header: list[str], rows: list[list[str]]) -> list[tuple[int, str]]:
    """With their places. An id that Haru made of a name or a mobile number is not in the file."""
    columns = {name: [row[at] for row in rows] for at, name in enumerate(header)}

    def is_made_up(name: str) -> bool:
        if name == "customer_id":
            return all(cell.startswith(_MADE_OF_A_PHONE) for cell in columns[name])
        return name == "product_id" and columns[name] in map(columns.get, _NAMES)

    def place(name: str) -> int:
        return header.index(_ID_OF[name] if _ID_OF.get(name) in header else name)

    shown = (name for name in header if any(columns[name]) and not is_made_up(name))
    return [(header.index(name), name) for name in sorted(shown, key=place)]
