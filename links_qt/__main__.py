import sys

from links_qt.app import main

if __name__ == "__main__":
    sys.exit(main())
