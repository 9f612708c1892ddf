"""Opponents to measure our bots against. Each plays any game, and enters the arena as `module:Class`."""
