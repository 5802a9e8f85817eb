"""The `wordladder` command, which is the native program in this folder."""
import os
import sys


def main() -> None:
    os.execv(os.path.join(os.path.dirname(__file__), "wordladder"), ["wordladder", *sys.argv[1:]])


if __name__ == "__main__":
    main()
