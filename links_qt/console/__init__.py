"""The subcommands of `links-cli`, which `links_qt/cli.py` parses and runs."""
