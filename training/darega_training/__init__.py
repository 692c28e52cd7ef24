"""Trains the encoder of the `neural` model from the examples that `darega examples` writes."""
