"""A workbook to fill in. Unlike a CSV, it can tell Excel which columns are text."""

import io

from haru_prompts.screens.imports.blanks import Blank

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_LAST_ROW = 1_048_576


def workbook_of(blank: Blank) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = blank.name, "A2"
    for place, column in enumerate(blank.columns, 1):
        heading = sheet.cell(1, place, column.title)
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="E3F1EC")
        letter = heading.column_letter
        sheet.column_dimensions[letter].width = max(18, 2 * len(column.title))
        if column.is_text:
            sheet.column_dimensions[letter].number_format = "@"
        hint = DataValidation(prompt=column.hint, showInputMessage=True, allow_blank=True)
        if column.choices:
            hint.type, hint.formula1 = "list", f'"{column.choices}"'
        hint.add(f"{letter}2:{letter}{_LAST_ROW}")
        sheet.add_data_validation(hint)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
