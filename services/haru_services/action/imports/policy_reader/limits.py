"""How large a policy file may be."""

MAX_FILE_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 60_000_000  # a DOCX or HWPX, pictures included
MAX_MARKUP_BYTES = 10_000_000  # the XML in one, or a PDF's drawing instructions
MAX_HTML_BYTES = 3_000_000
MAX_PAGES = 300
MAX_CHARACTERS = 500_000
