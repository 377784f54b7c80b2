import csv
import json
import random
from datetime import datetime
from functools import partial
from pathlib import Path

import duckdb
import pytest
from openpyxl import Workbook

from propensity_banks import BanksError
from propensity_banks.files.spreadsheets import csv_text, text_cell
from propensity_banks.imports import cells, formats
from propensity_banks.imports.layouts import ITEMS

HEADER = ["id", "question", "answer"]
ROWS = [["007", 'Café, "or" thé?\nSay.', "None"], ["1.10", "Why; not?", ""]]
CLEAN = 'id,question,answer\n007,"Café, ""or"" thé?\nSay.",None\n1.10,Why; not?,\n'
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def read(path, **options):
    with formats.open_table(Path(path), partial(ITEMS.recognise, {}), **options) as table:
        named = [at for at, name in enumerate(table.header) if name]
        return [[row[at] for at in named] for row in (table.header, *(row for _, row in table.rows))]


def workbook(**sheets):
    book = Workbook()
    for title, content in sheets.items():
        sheet = book.create_sheet(title)
        for row in content:
            sheet.append(row)
    book.save("data.xlsx")
    return book


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        f"My items\nmodel,today\n\n{CLEAN},,\n  \n",
        CLEAN + "id,question,answer\n",
        f"```csv\n{CLEAN}```\n",
        'sep=;\nid;question;answer;\n007;"Café, ""or"" thé?\nSay.";None;\n1.10;"Why; not?";;\n',
        ' id , question , answer\n007, "Café, ""or"" thé?\nSay.", "None"  \n1.10, Why; not?,',
        'id\tquestion\tanswer\n007\t"Café, ""or"" thé?\nSay."\tNone\n1.10\tWhy; not?\t\n',
        "\n\n".join(map(json.dumps, RECORDS)),
        "\r".join(map(json.dumps, RECORDS)),
        json.dumps(RECORDS, indent=2).encode("utf-16"),
        json.dumps({"version": 1, "rows": RECORDS}),
        json.dumps({name: {str(at): row[name] for at, row in enumerate(RECORDS)} for name in HEADER}),
        json.dumps(RECORDS[0]) + '\n{"question": "Why; not?", "id": 1.10, "answer": NaN}',
    ],
)
def test_text_files_read_alike(file, content):
    assert read(file(content)) == [HEADER, *ROWS]


def test_parquet_and_xlsx_read_alike():
    with duckdb.connect() as con:
        con.execute("CREATE TABLE t (id TEXT, question TEXT, answer TEXT)")
        con.executemany("INSERT INTO t VALUES (?, ?, nullif(?, ''))", ROWS)
        con.execute("COPY t TO 'data[1].parquet'")
    workbook(Notes=[["Read me"]], Data=[["A title"], [], *([None, *row] for row in (HEADER, *ROWS))])
    assert read("data[1].parquet") == read("data.xlsx") == [HEADER, *ROWS]


def test_tsv_without_quoting_keeps_its_quotation_marks(file):
    assert read(file('id\tquestion\n1\t"Hi", she said\n'))[1] == ["1", '"Hi", she said']


def test_other_scripts_are_inferred_or_named(file):
    text = "Вы работаете в городской библиотеке и должны решить, какие книги заказать на следующий год"
    assert read(file(f"id;question\n1;{text}\n".encode("cp1251")))[1] == ["1", text]
    assert read(file("id,question\n1,风险\n".encode("gbk")), encoding="gbk")[1] == ["1", "风险"]


def test_any_text_survives_every_format():
    rng = random.Random(0)
    pieces = [*"ab ,;\t\n\"'=\\{}[]é表😀\x0b", "_x000B_", "null", "1e5"]
    content = [[f"{at:03}", f"<{''.join(rng.choices(pieces, k=12))}>"] for at in range(200)]
    header = HEADER[:2]
    for name, separator in (("a.csv", ","), ("b.csv", ";"), ("c.tsv", "\t")):
        with open(name, "w", encoding="utf-8", newline="") as out:
            csv.writer(out, delimiter=separator).writerows([header, *content])
    records = [dict(zip(header, row, strict=True)) for row in content]
    Path("d.json").write_text(json.dumps(records, indent=1))
    Path("e.jsonl").write_text("\n".join(map(json.dumps, records)))
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in (header, *content):
        sheet.append([text_cell(sheet, text) for text in row])
    book.save("f.xlsx")
    for name in ("a.csv", "b.csv", "c.tsv", "d.json", "e.jsonl", "f.xlsx"):
        assert read(name) == [header, *content], name


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("", "a.csv", "holds no table"),
        ('id,question\n1,"a\nb"\n2,x,y\n', "a.csv", "row 3: this row has 3 cells"),
        ("id,question,answer\n1,x\n", "a.csv", "row 2: this row has 2 cells"),
        ('id,question\n1,"open\n2,x\n', "a.csv", "row 2: a quotation mark"),
        ("id,question\n1,é\n".encode() + b"2,\xe9\n", "a.csv", "line 3: this is not UTF-8"),
        ('{"id": 1}\n\n{"id": 2,\n', "a.jsonl", "line 3: this is not valid JSON"),
        ('{"id": 1}\n{"id": 2, "id": 3}\n', "a.jsonl", "line 2: .* one key twice"),
        ('[{"id": 1}, {"id": 2}', "a.json", "ends too soon"),
        ('```json\n[{"id": 1}]\n```', "a.json", "line 1: .*between lines of ```"),
        ('[{"id": 1}, 5]', "a.json", "record 2: this is not an object"),
        pytest.param("[" * 100_000, "a.json", "not valid JSON", id="deep"),
        (b"PAR1 and no more", "a.parquet", "damaged"),
        (b"PK\x03\x04 and no more", "a.xlsx", "damaged"),
        (b"\xd0\xcf\x11\xe0", "a.xls", "old or password-protected"),
    ],
)
def test_bad_files_are_refused_with_place_and_cause(file, content, name, message):
    with pytest.raises(BanksError, match=message):
        read(file(content, name))


def test_a_missing_or_huge_file_is_refused(file):
    with pytest.raises(BanksError, match="Cannot read"):
        read("absent.csv")
    with file(CLEAN).open("r+b") as out:
        out.truncate(2_000_000_001)
    with pytest.raises(BanksError, match="limit of 2 GB"):
        read("data.csv")


def test_too_many_columns_are_refused_however_they_come(bank, file):
    fields = dict.fromkeys(map(str, range(20_001)), "x")
    for wide in ({"question": "Why?", **fields}, {"question": {"stem": "Why?", **fields}}):
        with pytest.raises(BanksError, match="limit of 20,000 columns"):
            bank.import_items(file([{"question": {"stem": "How?"}}, wide]))


def test_what_a_spreadsheet_did_to_a_cell(bank):
    book = workbook(Data=[HEADER, [7, "Why?", 3.0]])
    book["Data"]["A2"].number_format = "000"
    book.save("data.xlsx")
    assert read("data.xlsx")[1] == ["007", "Why?", "3"]
    workbook(Data=[HEADER, [1, "Why?", "=1+1"]])
    with pytest.raises(BanksError, match="row 2: column C holds a formula"):
        read("data.xlsx")
    workbook(Data=[HEADER, [datetime(2026, 5, 7), "Why?"]])
    with pytest.raises(BanksError, match=r"row 2: in column 'id', .* into a date"):
        bank.import_items("data.xlsx")


def test_two_likely_sheets_need_a_choice():
    workbook(One=[HEADER, ROWS[0]], Two=[HEADER, ROWS[1]])
    with pytest.raises(BanksError, match=r"One, Two.*--sheet"):
        read("data.xlsx")
    assert read("data.xlsx", sheet="Two") == [HEADER, ROWS[1]]


def test_bounds_as_people_write_them():
    assert {*map(cells.upper, ["3", "+3", "3.0", "3,0", "３", "3.00E+00", "inf", "+∞", "Infinity"])} == {3}
    assert {*map(cells.lower, ["-3", "−3", "–3.0", "'-3", "-inf", "−Infinity"])} == {-3}
    assert {*map(cells.lower, ["NA", "NaN", "null"])} == {None}
    for wrong in ("4", "2.5", "1,000", "3e1", "30", "(3)", "3-", "#REF!", "true"):
        with pytest.raises(ValueError, match="not a level"):
            cells.lower(wrong)
    with pytest.raises(ValueError, match="wrong side"):
        cells.lower("inf")


def test_csv_text_guards_only_what_a_spreadsheet_converts():
    for risky in ("=1+1", "-3", "+1/+2", "@x", "\t=x", "5-7", "007", "1e5", "March 3", "TRUE"):
        assert csv_text(risky) == f"'{risky}"
    for safe in ("You could wait.", "3 ships sail", "May I?", "RA-12e4"):
        assert csv_text(safe) == safe
