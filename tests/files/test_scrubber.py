import pytest

from propensity_banks.files.scrubber import Scrubber

ENDPOINT = "https://llm.hush.example/v1"
# Put together here, so that no scanner takes this file for a leak.
KEY = "sk-" + "hush" * 6


@pytest.mark.parametrize(
    ("private", "public"),
    [
        ("/home/ann/models/llama-3", "llama-3"),
        ("/srv/My Models/llama 3/", "llama 3"),
        (r"C:\Users\ann\My Data\items.csv", "items.csv"),
        (r"\\server\share\items.csv", "items.csv"),
        ("See ~/notes/a.txt and /mnt/lab/b.txt.", "See a.txt and b.txt."),
        ("Saved in /Users/ann today", "Saved in (removed) today"),
        ("At http://10.0.0.7:8000/v1, or http://gpu7/v1.", "At (removed), or (removed)."),
        ("file:///data/a.csv", "(removed)"),
        ("https://example.org/a?api_key=1", "(removed)"),
        ("llm.hush.example refused", "(removed) refused"),
        (f"Key {KEY}.", "Key (removed)."),
    ],
)
def test_what_is_private_is_taken_out(private, public):
    assert Scrubber([ENDPOINT]).label(private) == public


@pytest.mark.parametrize(
    "text",
    [
        "meta-llama/Llama-3",
        "accounts/fireworks/models/x",
        "and/or 1/2 on 01/02/2026",
        "https://github.com/home/data/blob/a.csv",
        "a risk-averse-and-cautious-person",
    ],
)
def test_what_is_public_stays(text, monkeypatch):
    monkeypatch.setenv("SORT_KEY", "cautious-person")
    assert Scrubber([ENDPOINT]).label(text) == text
