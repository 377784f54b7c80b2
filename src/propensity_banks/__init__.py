"""Build, check, publish and query item banks that measure AI propensities."""
