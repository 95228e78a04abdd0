"""Taught answers, notices and documents outside an import: the folder's, and staff's edits."""
