"""A stand-in for the one call of the replit package that games use."""

# The harness has this name only inside Pyodide.
from _harness.desktop import clear_screen, missing_from  # pyright: ignore[reportMissingImports]

clear = clear_screen
__getattr__ = missing_from('replit')
