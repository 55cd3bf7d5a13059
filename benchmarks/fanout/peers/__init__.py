"""The servers that FreeCell Live is measured against. Each relays a State, and saves nothing."""
