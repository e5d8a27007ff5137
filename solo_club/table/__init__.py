"""The one piece that runs a meeting: move, host, rules, save. Every screen and playtest drives it."""
