import sys

from onuw_rules.cli import main

if __name__ == "__main__":
    sys.exit(main())
