"""A `Grid` for each kind of item. A new kind goes here, and is listed in `grid_job.GRIDS`."""
