"""The table of messages is complete, and agrees with the code."""

import re
import unittest

from support import ROOT


def read_table():
    entries = []
    for path in sorted((ROOT / "apps/present/messages").glob("*.txt")):
        text = re.sub(r"\n {4,}", " ", re.sub(r"(?m)^#.*\n", "", path.read_text(encoding="utf-8")))
        entries += [(name, dict(re.findall(r"(?m)^  (\w+) (.*)$", body)))
                    for name, body in re.findall(r"(?m)^(\S+)\n((?:  .*\n)*)", text)]
    return entries


class Messages(unittest.TestCase):
    def test_each_entry_has_both_languages_with_the_same_arguments(self):
        entries = read_table()
        self.assertEqual(len(entries), len(dict(entries)), "an id is used twice")
        for name, patterns in entries:
            with self.subTest(name):
                self.assertEqual(list(patterns), ["en", "ru"])
                self.assertEqual(*(set(re.findall(r"\{(\d)", pattern)) for pattern in patterns.values()))
                for language, forms in (("en", 2), ("ru", 3)):
                    for choice in re.findall(r"\{\d(\|[^}]*)\}", patterns[language]):
                        self.assertEqual(choice.count("|"), forms)
                    for mark in ("$", "`", "**"):
                        self.assertEqual(patterns[language].count(mark) % 2, 0)

    def test_ids_match_the_code(self):
        names = set(dict(read_table()))
        source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "apps").rglob("*.cpp"))
        areas = "|".join({name.split(".")[0] for name in names})
        used = set(re.findall(rf'"((?:{areas})\.[a-z_.]+)"', source))
        # An id that is put together at run time shows only as a prefix that ends in a dot.
        prefixes = tuple(re.findall(rf'"((?:{areas})\.(?:[a-z_]+\.)*)(?:"|\{{)', source))
        self.assertEqual(used - names - set(prefixes), set(), "used, but not in the table")
        self.assertEqual({name for name in names - used if not name.startswith(prefixes)}, set(), "never used")
