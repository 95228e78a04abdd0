"""The connector under kills and at size, against the stand-ins of the tests."""
