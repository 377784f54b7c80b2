"""Writing items: the grid, the prompts, calibrated numbers and the checks on drafts."""
