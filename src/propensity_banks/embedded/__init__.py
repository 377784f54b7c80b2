"""The model that runs on this computer. `names` reads a model's name and `server` serves it."""
