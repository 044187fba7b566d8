firenet_add_tests(library board draw graph methods reduction search text
                  package/examples)
# By itself, since it is the one that ThreadSanitizer runs.
firenet_add_tests(tuned tuned)
