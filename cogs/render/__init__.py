"""Turning the rules' plain views into Discord's markdown, embeds and components, within Discord's limits."""
