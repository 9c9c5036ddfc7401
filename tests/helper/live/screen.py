"""A screen that applies each push as static/table/live.js does, and can say what HTML it then holds."""

import json
import re

_TOKEN = re.compile("<[^>]*>|[^<]+")
_ID = re.compile(' id="([^"]*)"')
_NO_ELEMENT = re.compile("[^<]|<(!--|br|hr|img|input)|<.*/>", re.DOTALL)


class Element:
    def __init__(self, start=""):
        self.start, self.children, self.end = start, [], ""
        self.id = found[1] if (found := _ID.search(start)) else None
        self.is_list = " data-rows" in start

    def __str__(self):
        return self.start + "".join(map(str, self.children)) + self.end

    def walk(self):
        yield self
        for child in self.children:
            if isinstance(child, Element):
                yield from child.walk()


def parse(html):
    path = [Element()]
    for token in _TOKEN.findall(html):
        if token.startswith("</"):
            path.pop().end = token
        elif _NO_ELEMENT.match(token):
            path[-1].children.append(token)
        else:
            path[-1].children.append(Element(token))
            path.append(path[-1].children[-1])
    (root,) = path
    return root


class Screen:
    def __init__(self):
        self.regions, self.mark, self.patches = {}, "", 0

    def hear(self, text):
        for name, data in re.findall("^event: (.*)\nid: .*\ndata: (.*)$", text, re.MULTILINE):
            news = json.loads(data)
            if name == "pause":
                self.mark = news["shown"]
            elif name == "message":
                self.regions |= {region: parse(html) for region, html in news["regions"].items()}
                for region, patch in news["patches"].items():
                    self._patch(region, **patch)

    def html(self):
        ids = [each.id for region in self.regions.values() for each in region.walk() if each.id]
        assert len(ids) == len(set(ids))
        return {name: str(region) for name, region in self.regions.items()}

    def _patch(self, name, outline=None, gone=(), rows=None, places=()):
        self.patches += 1
        lists = {each.id: [row.id for row in each.children] for each in self.regions[name].walk() if each.is_list}
        elements = {each.id: each for each in self.regions[name].walk()}
        for row, html in (rows or {}).items():
            (elements[row],) = parse(html).children
            assert elements[row].id == row
        leaving = {*gone, *(row for row, _, _ in places)}
        lists = {within: [row for row in order if row not in leaving] for within, order in lists.items()}
        for row, within, after in places:
            order = lists.setdefault(within, [])
            order.insert(order.index(after) + 1 if after else 0, row)
        if outline:
            self.regions[name] = parse(outline)
        for each in self.regions[name].walk():
            if each.is_list:
                each.children = [elements[row] for row in lists.get(each.id, ())]
