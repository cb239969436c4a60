"""The game as a pure state machine. Start reading at `rules.engine.play`."""
