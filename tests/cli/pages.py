"""Reads the pages that the programs write."""

from html.parser import HTMLParser

# Text that would break out of HTML, SVG, Markdown or LaTeX if it were not escaped.
AWKWARD = r'<b>O&Neil</b> "$x_1^2$" #50% {a} \emph ~ [b] *c* | d'


class Page(HTMLParser):
    """`tags` lists every (tag, attributes); `tables` holds rows of cell texts; superscripts get a ^."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.tables, self.text, self.cell = [], [], "", None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag in ("td", "th"):
            self.cell = len(self.text)
        elif tag == "sup":
            self.text += "^"

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self.tables[-1][-1].append(self.text[self.cell:])
            self.text += " "

    def handle_data(self, data):
        self.text += data.replace("\xa0", " ").replace("−", "-")

    def count(self, name):
        return sum(tag == name for tag, _ in self.tags)

    def links(self):
        return [attrs for _, attrs in self.tags if {"src", "href", "xlink:href"} & attrs.keys()]
