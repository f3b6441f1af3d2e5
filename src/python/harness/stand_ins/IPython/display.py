from _harness.desktop import clear_screen


def clear_output(wait: bool = False) -> None:
    clear_screen()


def display(*values: object) -> None:
    for value in values:
        print(repr(value))
