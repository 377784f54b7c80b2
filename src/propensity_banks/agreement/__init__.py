"""Agreement: metrics, baselines and uncertainty, as pure functions on counted ratings."""
