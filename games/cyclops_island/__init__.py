"""The Cyclops' Island: an isometric escape from Book IX of the Odyssey."""
