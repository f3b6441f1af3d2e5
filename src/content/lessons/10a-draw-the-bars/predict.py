try:
    import no_such_library
    print('picture')
except ImportError:
    print('#' * 4)
# Output:
# ####
