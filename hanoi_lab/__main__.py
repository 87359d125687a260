"""`python -m hanoi_lab` is `hanoi-lab`, for when the environment's scripts are not on PATH."""

from .cli import main

if __name__ == "__main__":
    main(prog_name="hanoi-lab")
