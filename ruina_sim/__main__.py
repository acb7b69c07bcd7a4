"""`python -m ruina_sim` is `ruina`."""

from ruina_sim.cli import main

if __name__ == "__main__":
    main()
