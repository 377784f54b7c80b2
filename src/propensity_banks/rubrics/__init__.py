"""Rubrics: everything that is true of one construct, in one YAML file."""
