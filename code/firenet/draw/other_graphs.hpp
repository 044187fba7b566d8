/// \file
/// Another name for cell_graph.hpp and whole_rows.hpp together.
#pragma once

#include "firenet/draw/cell_graph.hpp"
#include "firenet/draw/whole_rows.hpp"
