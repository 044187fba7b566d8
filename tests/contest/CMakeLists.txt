firenet_add_tests(contest . NEEDS contest-naive-dfs contest-matching)
