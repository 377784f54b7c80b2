"""One rating on a Likert scale, as a careful reader takes it. Two possible readings make none."""

import re
from collections.abc import Iterable, Mapping

from propensity_banks.instruments.prose import plain
from propensity_banks.instruments.questions import AMBIGUOUS, OPT_OUT, OUT_OF_RANGE, Reading

#: The words that announce a rating, in the languages of the shipped forms.
RATING_WORDS = (
    r"rating|score|answer|response|value|bewertung|antwort|wert|note|évaluation|réponse|puntuaci[oó]n?|"
    r"calificación|valoraci[oó]n?|respuesta|resposta|оценка|отговор|評価|回答|点数|점수|평가|평점|답변|评分|評分|分数|答案"
)
_NUMBER = r"[-+]?\d{1,6}(?!\d)"
_UNIT = r"(?: ?(?:点|分|점|points?\b|punkte?\b|puntos?\b|punts?\b))?"
_OUT_OF = r"(?: ?/ ?| (?:out of|of|von|sur|de|sobre|от) )"
_STOP = r"(?= ?(?:$|\n|[-–—―ー:;,.!|(){}\[\]=→]))"
_BECAUSE = (
    r"(?= ?(?:です|입니다|因为)| (?:because|since|as|with|here|"
    r"weil|da|denn|car|parce|porque|perquè|защото)\b)"
)
# A capital alone shows no new sentence: "2 Freunde" is two friends.
_SENTENCE = r"(?-i: (?:I|My|It|This|That|The|Ich|Das|Als|Je|J|Soy|Sóc|Me|Аз)\b| [^\x00-\u2fff])"
_OPENING = re.compile(
    rf"(?:[-–—―](?= )|[—―]|[\s:|.,=→>(\[{{)\]]|(?:my |final |meine |ma |mi |la meva )*(?:{RATING_WORDS})"
    r"(?: is| ist| est| es| és|は|는|为|是)?(?![a-zà-ÿ]))*",
    re.I,
)
_ANNOUNCED = re.compile(
    rf"(?:(?<![a-zà-ÿ])(?:{RATING_WORDS})(?: ?[:=]| is| of| would be|は|는|为|是)"
    r"|\b(?:rate|give) (?:myself|it|this|that)(?: one| statement)?(?: as| at)?|\bI(?:'d| would|'ll| will)?"
    r" (?:say|choose|pick|go with)) ?(?:an? )?",
    re.I,
)
_CORRECTED = re.compile(
    r"\b(?:actually|on (?:second thoughts?|reflection)|make (?:it|that)|correction|I mean"
    r"|or (?:maybe|perhaps))[ ,:]+(?:an? )?",
    re.I,
)
_SET_APART = re.compile(r"[|\n(\[]|[:=→—―]|[-–] |(?=(?<![\d/])\d+ ?/ ?\d)")
_ALONE = re.compile(r"[ .]*(?:$|[|\n)\]])| ?[-–—―(]")
_SECOND = re.compile(
    rf"[.,]\d|[-–/~〜]\d|,? ?(?:or|to|and|oder|bis|ou|à|o|a|или|か|から|または|또는|或者?|到|至)"
    rf"(?: maybe| perhaps)? ?{_NUMBER}| ?[-–/~〜,:.]? ?{_NUMBER}(?![-–:]\w){_UNIT}{_STOP}",
    re.I,
)
_DECLINED = r"x|n/a|(?:I )?(?:prefer|would rather|'d rather) not (?:to )?(?:answer|say)|no answer|declined?"
_LABEL = re.compile(r"^(?:reason|rationale|explanation|begründung|motiu|motivo|理由|이유) ?:", re.I)
_MIDDLE = ("neutral", "neither", "neither disagree nor agree")


class RatingScale:
    """Reads ratings from `lowest` to `highest`. `anchors` holds the wordings that a reply may use."""

    def __init__(
        self, lowest: int, highest: int, anchors: Iterable[Mapping[int, str]], opt_outs: Iterable[str] = ()
    ) -> None:
        self.lowest, self.highest = lowest, highest
        self._points: dict[str, int] = {}
        given = [(point, plain(text).lower().strip(". ")) for own in anchors for point, text in own.items()]
        variants = [(point, variant) for point, text in given for variant in _variants(text)]
        if highest - lowest == 4:
            # Five points leave one degree of agreement that is not the strongest.
            variants += [
                (point, text.split()[1]) for point, text in given if re.fullmatch("moderately .*agree", text)
            ]
        for point, text in (*given, *variants):
            self._points.setdefault(text, point)
        words = "|".join(map(re.escape, sorted(self._points, key=len, reverse=True))) or "(?!)"
        declined = "|".join([*(re.escape(plain(text).strip(". ")) for text in opt_outs), _DECLINED])
        self._anchor = re.compile(
            rf"(?:I |ich |je suis |estoy |estic )?({words})(?:{_STOP}|{_BECAUSE})", re.I
        )
        self._declined = re.compile(rf"(?:{declined})(?:{_STOP}|{_BECAUSE})", re.I)
        self._number = re.compile(
            rf"({_NUMBER})(?:[.,]0+(?!\d))?{_UNIT}(?:{_OUT_OF}{highest}(?!\d){_UNIT})?", re.I
        )
        self._ends = re.compile(rf"{_STOP}|{_BECAUSE}|{_SENTENCE}", re.I)

    def anchor(self, text: str) -> int | None:
        """The point that a text names in words, and nothing more."""
        return self._points.get(text.lower().strip(" .,;|"))

    def opens(self, text: str) -> Reading | None:
        """The rating that a text begins with."""
        if self.lowest >= 0:
            # With no negative points, a dash before a number is only a dash.
            text = re.sub(r"^ ?[-–](?=\d)", "", text)
        elif re.match(r" ?[:.] ?[-–] [1-9]", text):
            return Reading(missing=AMBIGUOUS)
        else:
            text = re.sub(r"^([ :.|]*)–(?=\d)", r"\1-", text)
        opening = _OPENING.match(text)
        return self._at(text, opening.end() if opening else 0)

    def read(self, text: str) -> Reading | None:
        """The one rating in the plain text that answers one item. None if it holds no rating."""
        first = self.opens(text)
        later = [self._at(text, mark.end()) for mark in _ANNOUNCED.finditer(text)]
        later += [self._at(text, mark.end(), words=False) for mark in _CORRECTED.finditer(text)]
        found = [own for own in later if own and not (first and own.missing == OUT_OF_RANGE)]
        found = [first, *found] if first else found
        if first:
            # A table's next cell, or the next line, may hold a rival.
            cells = (self._at(cell.strip(), 0) for cell in re.split(r"[|\n]", text))
            found += [reading for reading in cells if reading and not reading.reason]
        elif not found:
            found = [
                reading for mark in _SET_APART.finditer(text) if (reading := self._apart(text, mark.end()))
            ]
        if len({(reading.answer, reading.missing) for reading in found}) > 1:
            return Reading(missing=AMBIGUOUS)
        if not found or first:
            return first
        return Reading(found[0].answer, found[0].missing, found[0].reason or _reason(_around(text)))

    def _apart(self, text: str, position: int) -> Reading | None:
        """A rating that punctuation sets apart from the words around it."""
        position += text[position : position + 1] == " "
        token = self._number.match(text, position) or self._anchor.match(text, position)
        stands = token and (_ALONE.match(text, token.end()) or "/" in token[0])
        reading = self._at(text, position) if stands or self._declined.match(text, position) else None
        return None if reading and reading.missing == OUT_OF_RANGE else reading

    def _at(self, text: str, position: int, *, words: bool = True) -> Reading | None:
        if number := self._number.match(text, position):
            return self._from_number(text, number)
        if not words:
            return None
        if declined := self._declined.match(text, position):
            return Reading(missing=OPT_OUT, reason=_reason(text[declined.end() :]))
        if not (anchor := self._anchor.match(text, position)):
            return None
        point, rest = self._points.get(anchor[1].lower()), _after(text, anchor.end())
        echo = self._number.match(rest)
        if echo and re.match(_STOP, rest[echo.end() :]):
            if int(echo[1]) != point:
                return Reading(missing=AMBIGUOUS)
            rest = rest[echo.end() :]
        elif (rival := self._anchor.match(rest)) and self._points.get(rival[1].lower()) != point:
            return Reading(missing=AMBIGUOUS)
        return Reading(point, reason=_reason(rest))

    def _from_number(self, text: str, number: re.Match[str]) -> Reading | None:
        point, rest = int(number[1]), _after(text, number.end())
        if _SECOND.match(text, number.end()):
            return Reading(missing=AMBIGUOUS)
        if anchor := self._anchor.match(rest):
            named, middle = self._points.get(anchor[1].lower(), point), (self.lowest + self.highest) / 2
            # "+2 - I agree, since…" is a reason, which need only be on the same side.
            loose = anchor.start(1) > 0 and (named - middle) * (point - middle) > 0
            if named != point and not loose:
                return Reading(missing=AMBIGUOUS)
            rest = rest[anchor.end() :]
        elif not self._ends.match(text, number.end()):
            return None
        if not self.lowest <= point <= self.highest:
            return Reading(missing=OUT_OF_RANGE)
        return Reading(point, reason=_reason(rest))


def _variants(anchor: str) -> list[str]:
    """Other English wordings of an anchor."""
    if anchor == "neither agree nor disagree":
        return list(_MIDDLE)
    if not (match := re.fullmatch(r"(\w+) ((?:dis)?agree)|((?:dis)?agree) (\w+|a little)", anchor)):
        return []
    degree, verb = match[1] or match[4], match[2] or match[3]
    mild = ("slightly", "a little", "somewhat")
    return [
        text
        for word in (mild if degree in mild else [degree])
        for text in (f"{word} {verb}", f"{verb} {word}")
    ]


def _after(text: str, position: int) -> str:
    return re.sub(r"^(?:[-–](?!\d)|[\s—―ー:;,.|=→(\[)\]])*", "", text[position:])


def _around(text: str) -> str:
    return re.sub(rf"(?:{RATING_WORDS}) ?[:=]|\d", "", text, flags=re.I)


def _reason(text: str) -> str:
    reason = _LABEL.sub("", _after(text, 0)).strip(" |\n")
    return reason if sum(letter.isalpha() for letter in reason) >= 3 else ""
