"""The main window: its menus, toolbar and messages, and the wiring between them."""
