"""The measurements behind `make-games bench`. Each takes its own fresh browser."""
