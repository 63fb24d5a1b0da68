"""Many deals over many cores or a cluster, and the odds that they show."""
