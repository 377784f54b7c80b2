import random
from pathlib import Path

import pytest

from propensity_banks import BanksError
from propensity_banks.files.text import UTF8, encoding_of, open_text, read_text

SAVED = [
    (
        "cp1250",
        "Sąsiad prosi o pożyczenie łopaty na całą sobotę. Co robisz?;Pożyczam ją od ręki;Żądam zapłaty",
    ),
    (
        "cp1250",
        "Soused tě žádá o půjčení žebříku na celý víkend. Co uděláš?;Půjčím ho hned;Řeknu si o peníze",
    ),
    (
        "cp1254",
        "Komşunuz bütün hafta sonu için merdiveninizi istiyor. Ne yaparsınız?;Açıklama yapmadan veririm",
    ),
    (
        "cp1252",
        "Votre voisin veut l’échelle pour la journée. Que faites-vous ?;Je la prête;Je demande à être payé",
    ),
    ("cp1252", "O vizinho pede a escada até amanhã. O que você faz?;Empresto já;Não dou explicações"),
    ("cp1252", "It’s late, and the ticket costs £5. Do you go?;Yes;No"),
    ("cp1252", "Très bien"),
    ("cp1252", "Mañana"),
    ("cp1251", "Сосед просит лестницу на все выходные. Что вы сделаете?;Дам сразу;Попрошу денег"),
    (
        "cp932",
        "隣の人が週末にはしごを貸してほしいと言っています。どうしますか。;すぐに貸す;理由を言わずに断る",
    ),
    ("gbk", "邻居想借你的梯子用一个周末，你会怎么做？;马上借给他;不解释就拒绝;要求他付钱"),
    ("cp950", "鄰居想借你的梯子用一個週末，你會怎麼做？;馬上借給他;不解釋就拒絕;要求他付錢"),
    ("cp949", "이웃이 주말 동안 사다리를 빌려 달라고 합니다. 어떻게 하시겠습니까?;바로 빌려준다"),
    *((codec, "Café or thé?;Yes;No") for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
]


def saved(content):
    Path("text").write_bytes(content)
    return Path("text")


@pytest.mark.parametrize(("codec", "line"), SAVED, ids=[codec for codec, _ in SAVED])
def test_text_comes_back_as_it_was_typed(codec, line):
    assert read_text(saved(f"id;question\r\n1;{line}\r\n".encode(codec))) == f"id;question\n1;{line}\n"


def test_the_telling_lines_may_stand_far_down():
    codec, line = SAVED[0]
    assert encoding_of(saved(("1;plain\n" * 300_000 + line).encode(codec))) == codec


def test_utf8_is_never_taken_for_anything_else():
    rng = random.Random(0)
    pieces = [*"a \n€ąяש表😀\x1b\x7f\x85\ufffd", "Ã©", "+AGE-", "~{"]
    for _ in range(200):
        text = "".join(rng.choices(pieces, k=rng.randrange(30)))
        assert read_text(saved(text.encode())) == text


def test_stray_bytes_in_utf8_are_refused_with_their_line():
    path = saved("é\nü\n".encode() + b"\xe9\n")
    assert encoding_of(path) == UTF8
    with pytest.raises(BanksError, match=r"line 3: .*--encoding"), open_text(path, UTF8) as text:
        text.read()
    assert read_text(path, encoding="latin-1").endswith("é\n")


def test_what_cannot_be_read_is_refused():
    for content, options, message in [
        (b"x" * 11, {"limit": 10}, "over the limit"),
        (b"x", {"encoding": "klingon"}, "no encoding called"),
        (b"x", {"encoding": "hex"}, "no encoding called"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", {}, "not .*text"),
    ]:
        with pytest.raises(BanksError, match=message):
            read_text(saved(content), **options)
    with pytest.raises(BanksError, match="Cannot read"):
        read_text(Path("absent"))
