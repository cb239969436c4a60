"""One module or package per rule system. docs/adding-a-system.md shows how to write one."""
