"""`python -m roguedp`."""

from roguedp.cli import main

if __name__ == "__main__":
    main()
