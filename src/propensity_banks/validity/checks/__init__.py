"""Each check measures one thing about a case, and returns a `Finding`. `index` lists them all."""
