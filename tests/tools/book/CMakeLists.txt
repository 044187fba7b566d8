firenet_add_tests(sync . NEEDS book-sync programs)
add_test(NAME book-is-in-sync COMMAND book-sync --check)
