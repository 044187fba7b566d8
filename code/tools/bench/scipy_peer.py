"""Times SciPy's matcher for bench-peer.

Takes a limit in milliseconds, and on standard input native ints: the sizes of the
two sides, then the starts and the ends of the lists of neighbours. Prints the
size of the matching and the milliseconds. Exits with 3 if SciPy is missing.
"""

import signal
import sys
import time

try:
    import numpy
    import scipy  # type: ignore[import]
    from scipy import sparse
    from scipy.sparse import csgraph  # type: ignore[import]
except ImportError:
    sys.exit(3)


def main(argument: str) -> None:
    if argument == "--version":
        print(scipy.__version__)
        return
    numbers = numpy.frombuffer(sys.stdin.buffer.read(), dtype=numpy.intc)
    lefts, rights = int(numbers[0]), int(numbers[1])
    starts = numbers[2 : lefts + 3].copy()
    ends = numbers[lefts + 3 :].copy()
    ones = numpy.ones(len(ends), dtype=numpy.int8)
    graph = sparse.csr_matrix((ones, ends, starts), shape=(lefts, rights))

    signal.setitimer(signal.ITIMER_PROF, int(argument) / 1000)
    start = time.thread_time()
    partners = csgraph.maximum_bipartite_matching(graph)
    seconds = time.thread_time() - start
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(int((partners >= 0).sum()), seconds * 1000)


if __name__ == "__main__":
    main(sys.argv[1])
