"""Extracts, merges, compiles and checks the translation catalogs. See docs/languages.md."""
