"""How `choices.py` reads a reply: as plain text, in which statements name options of an offer."""
