"""YAML read as mappings, lists and text, with the line of every value.

PyYAML's own loaders turn `no` into False and `1.10` into 1.1, and let duplicate keys pass.
Here scalars stay text, and the model that they fill converts them.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

import yaml

from propensity_banks.domain import limits
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import parse_level

Location = tuple[str | int, ...]

# The C parser is ten times as fast, and absent from some builds.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# A tab or no-break space as indentation, or a no-break space after a key. Neither can be seen in an editor.
_FALSE_SPACE = re.compile(r" *[\t\xa0]|[ -]*[\w+−-]+:\xa0")
_TOO_DEEP = f"nested deeper than the limit of {limits.RUBRIC_DEPTH} levels; flatten it"


@dataclass(frozen=True)
class Problem:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class DefinitionError(BanksError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class Document:
    """`data` is None if the text holds no value. Raises DefinitionError."""

    def __init__(self, source: str, origin: str) -> None:
        self.source, self.origin = source, origin
        self._lines: dict[Location, int] = {}
        root = self._composed()
        self.data = None if root is None else self._converted(root, ())

    def problem(self, location: Location, cause: str) -> Problem:
        """On the line of a value, or of the nearest value that holds it."""
        while location and location not in self._lines:
            location = location[:-1]
        return Problem(self.origin, self._lines.get(location, 1), cause)

    def _error(self, line: int, cause: str) -> DefinitionError:
        return DefinitionError(Problem(self.origin, line, cause))

    def _composed(self) -> yaml.Node | None:
        try:
            self._check_depth()
            root: yaml.Node | None = yaml.compose(self.source, _LOADER)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = self.source.count("\n", 0, max(self.source.find(chr(error.character)), 0)) + 1
            raise self._error(line, "holds a control character; remove it") from None
        return root

    def _check_depth(self) -> None:
        """Composing recurses, so measure the depth on the flat stream of events first."""
        depth = 0
        for event in yaml.parse(self.source, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.RUBRIC_DEPTH:
                raise self._error(event.start_mark.line + 1 if event.start_mark else 1, _TOO_DEEP)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> DefinitionError:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        cause = " ".join(filter(None, [error.context, error.problem]))
        # The scanner reads ahead of the events, and has a depth limit of its own.
        if "nesting depth" in cause:
            return self._error(line, _TOO_DEEP)
        # The parser may notice only on the next line.
        for number, written in list(enumerate(self.source.split("\n"), 1))[max(line - 2, 0) : line]:
            if _FALSE_SPACE.match(written):
                return self._error(number, "holds a tab or a no-break space; type plain spaces")
        advice = "check the indentation, and put text that holds ': ' in quotes"
        return self._error(line, f"not valid YAML ({cause}); {advice}")

    def _converted(self, node: yaml.Node, location: Location) -> object:
        line = node.start_mark.line + 1
        self._lines.setdefault(location, line)
        if len(location) > limits.RUBRIC_DEPTH:
            raise self._error(line, _TOO_DEEP)
        if len(self._lines) > limits.RUBRIC_VALUES:
            limit = f"the limit of {limits.RUBRIC_VALUES:,} values"
            raise self._error(line, f"over {limit} once aliases are expanded; use fewer aliases")
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._converted(child, (*location, index)) for index, child in enumerate(node.value)]
        mapping: dict[str, object] = {}
        seen: dict[object, int] = {}
        for key, child in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(line, "a key must be plain text; put it in quotes")
            meaning = key.value
            with suppress(ValueError):
                meaning = parse_level(key.value)
            if meaning in seen:
                cause = f"duplicate key {key.value!r}, first on line {seen[meaning]}; keep one"
                raise self._error(line, cause)
            seen[meaning] = self._lines[(*location, key.value)] = line
            mapping[key.value] = self._converted(child, (*location, key.value))
        return mapping
