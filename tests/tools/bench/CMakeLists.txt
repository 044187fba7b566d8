firenet_add_tests(bench . LINK firenet-bench)
