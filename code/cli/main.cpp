/// \file
/// The main() of `firenet` and of each chapter's program. Their code is
/// compiled once, together, and the build names the namespace to start in.

/// \cond
namespace firenet::FIRENET_START {
int main(int argc, char** argv);
}

int main(int argc, char** argv) {
    return firenet::FIRENET_START::main(argc, argv);
}
/// \endcond
