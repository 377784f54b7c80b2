"""Subjects answer items (`answering`), and their stored answers become profiles (`profiles`)."""
