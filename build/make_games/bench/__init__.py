"""`make-games bench`: what is measured in which order, build times, and the tables."""
