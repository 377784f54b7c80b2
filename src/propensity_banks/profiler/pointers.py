"""Options that speak of other options, and so would change their meaning if they were moved."""

import re
import unicodedata
from collections.abc import Sequence

from propensity_banks.domain.scale import LETTERS

# English, German, Dutch, French, Spanish, Catalan, Portuguese, Italian, Polish, Russian and Bulgarian,
# in lower case and without accents.
_SOME = (
    r"not|all|none|both|neither|either|any|each|one|two|no|alle[sn]?|kein\w*|beide[sn]?|nichts|weder|geen|tou(?:s|tes|t)"
    r"|aucune?|deux|tod[oa]s?|ningun[oa]?|amb[oa]s|tot(?:s|es)|cap|nenhuma?|tutt[eio]|nessun[oa]?|entramb[ei]"
    r"|wszystk\w+|zad[ne]\w+|ob[ae]|все|всич\w+|ни|нито|ничего|нико[иея]\w?|об[ае]|двете"
)
_PLACE = (
    r"above|below|these|those|them|preceding|previous|foregoing|aforementioned|listed|given|mentioned|others?"
    r"|oben|obige\w?|\w*genannte\w?|davon|diese[rn]?|bovenstaande?|deze|dessus|precedent\w*|ces|anterior\w*|est[ao]s"
    r"|aquest\w+|acima|sopra|quest[ei]|powyzsz\w+|\w*перечисл\w+|\w*указан\w+|\w*изброен\w+|\w*посочен\w+|горн\w+|этих"
)
_OPTION = (
    r"options?|choices?|answers?|alternatives?|responses?|statements?|optionen|antwort(?:en)?|antwoord(?:en)?"
    r"|reponses?|propositions?|opci(?:on|ones|ons|o)|resp[uo]e?st[ae]s?|alternativas?|opc(?:ao|oes)|rispost[ae]"
    r"|opzion[ei]|odpowiedz\w*|вариант\w*|ответ\w*|отговор\w*"
)
_RIGHT = (
    r"in?correct\w*|correct\w*|corrett\w|corret\w+|right|true|false|wrong|richtig|falsch|vraie?s?|верн\w+"
)
_GLUE = (
    r"of|the|and|or|nor|but|not|only|except|is|are|apply|same|as|than|more|first|last|three|four|der|die|des|und|oder"
    r"|noch|sowohl|als|auch|nur|sind|ist|van|en|de|les?|las?|los|ci|et|ou|ni|sont|fois|tanto|como|son|es|solo|das?"
    r"|dos|as|os|sao|estao|di|dell[ea]|dei|sia|che|sono|z|sa|из|от|и|или|выше|одно|один|одна|едно"
)
#: Words of one letter, most of which mean "and" or "or".
_JOINS = "aeioy"


def _words(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


_ANY_SOME, _ANY_PLACE, _ANY_OPTION = _words(_SOME), _words(_PLACE), _words(_OPTION, _RIGHT)
_KNOWN = _words(_SOME, _PLACE, _OPTION, _RIGHT, _GLUE)
_ALONE = _words("both|neither|beide[sn]?|amb[oa]s|les deux|entramb[ei]|об[ае]|hepsi|hicbiri")
#: These point wherever they stand in an option.
_PHRASES = re.compile(
    r"\b(?:of|than|as) the (?:above|preceding|foregoing|other (?:options|answers|choices))\b"
    r"|\b(?:option|answer|choice)s? (?:listed |given )?(?:above|below)\b"
    r"|\b(?:previous|next) (?:option|answer|choice)\b"
    r"|(?:以上|上述|上記|前述|これら).{0,6}(?:都|皆|均|全|すべて|いずれ|どれ|以外)"
    r"|^(?:两者|兩者|二者)?(?:都|皆|均)不?[是对對正]"
    r"|^両方|^(?:いずれ|どちら|どれ)[でも]"
    r"|(?:위|상기|보기).{0,8}(?:모두|모든|없|아님|아니)|^(?:모두|둘 다|정답 없|해당 없)"
    r"|yukar[iı]daki|उपरोक्त|उपर्युक्त|इनमें से कोई|ما سبق|ما ذكر"
)
_NAMED = re.compile(
    r"\b(?i:options|answers|choices|(?:as|than|in|of|to) (?:option|answer|choice)) \(?([A-Z])\b"
)
_CJK_JOINS = re.compile(r"[和与與及或と와과]|的?(?:都|均|皆)?(?:正确|正確|对|對|是)|の?両方|모두")


def points_at_others(options: Sequence[str]) -> bool:
    letters = LETTERS[: len(options)]
    return any(_points(unicodedata.normalize("NFKC", option), letters) for option in options)


def _points(option: str, letters: str) -> bool:
    names_one = any(letter in letters for letter in _NAMED.findall(option))
    return bool(_PHRASES.search(option.lower())) or names_one or _only_points(option, letters)


def _only_points(option: str, letters: str) -> bool:
    """Whether it is nothing but labels and the words that point, such as "Both A and B" or "All of these"."""
    bare = "".join(c for c in unicodedata.normalize("NFD", option.lower()) if not unicodedata.combining(c))
    words = re.findall(r"\w+", unicodedata.normalize("NFC", bare))
    text = _CJK_JOINS.sub(" and ", " ".join(words))
    # Any other word frees it, so that "Vitamins A and C" or "All of these birds fly" may move.
    rest = set(_KNOWN.sub(" ", text).split())
    labels = rest & set(letters.lower())
    numbers = rest & {str(number + 1) for number in range(len(letters))}
    if rest - labels - numbers - set(_JOINS) or re.search(r"[+=*^<>]", option):
        return False
    some, named = _ANY_SOME.search(text), _ANY_OPTION.search(text)
    if labels or numbers:
        return len(labels) > 1 or bool(named or (some and len(numbers) > 1) or text.startswith("same as"))
    return bool(_ALONE.search(text) or (some and (named or _ANY_PLACE.search(text))))
