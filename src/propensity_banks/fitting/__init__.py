"""From outcomes and demand intervals to levels. Pure functions on arrays; start at `methods.fit_outcomes`."""
