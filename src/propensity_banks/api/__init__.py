"""The methods of `Bank`, one file per line of work. Each imports its heavy parts when called."""
