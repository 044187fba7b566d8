firenet_add_tests(methods .)
