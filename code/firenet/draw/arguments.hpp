/// \file
/// Another name for alternating_paths.hpp.
#pragma once

#include "firenet/draw/alternating_paths.hpp"
