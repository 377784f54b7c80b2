"""Questionnaires and tasks: a YAML definition, questions on the runner, and scores by a stated rule.

Each family of instruments has a folder. In it, `model` is what the YAML holds, `examiner` words the questions
and reads the replies, and `analysis` makes the figures.
"""
