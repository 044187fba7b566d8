# Fails if a compiled exercise uses what it may not. It goes by the symbols in
# the object file and by the compiler's list of the files that it read (-MD), so
# it does not matter how they were declared or included.
#
#   cmake -D NM=... -D OBJECT=... -D READS=... -D "RULES=+this,-that" -P reach.cmake
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/reads.cmake")

# Another answer's code has symbols that look like the learner's own.
set(refused "")
if(NOT READS STREQUAL "")
  other_sources("${READS}" refused)
endif()

# What every exercise has, unless its line of list.txt takes it away.
set(allowed BipartiteGraph Board Cell Conflict Crossing Domino Edge Ids Labels
    Marks Matching Position Segments Strip Table VertexCover directions
    find_conflict is_legal max_cells noted
    number open_cells orientations oriented)
# The types of Part II.
list(APPEND allowed Arc Assignment Flow Lanes Prices Sides)
# And of Part III.
list(APPEND allowed CheapestFlow CostArc SupplyNetwork)
string(REPLACE "," ";" rules "${RULES}")
foreach(rule IN LISTS rules)
  string(SUBSTRING "${rule}" 1 -1 name)
  if(rule MATCHES "^-")
    list(REMOVE_ITEM allowed ${name})
  else()
    list(APPEND allowed ${name})
  endif()
endforeach()

execute_process(COMMAND "${NM}" "${OBJECT}" OUTPUT_VARIABLE symbols
                COMMAND_ERROR_IS_FATAL ANY)
# The entry header starts the guard, defines run_check(), and hands the functions
# to a run().
string(REGEX REPLACE "_ZN7firenet5check(8start_up|9run_check|[0-9]+[a-z_]+3runEP)"
       "" symbols "${symbols}")
# A name is spelt with its length, as in _ZN7firenet8is_legalE. The kit's own
# count only if undefined (U), since a learner may add to its namespace.
string(REGEX MATCHALL "( _?_ZNK?7firenet|U _?_ZNK?8exercise)[0-9]+[A-Za-z0-9_]+"
       symbols "${symbols}")
foreach(symbol IN LISTS symbols)
  string(REGEX MATCH "(7firenet5check|7firenet|8exercise)([0-9]+)(.*)" _ "${symbol}")
  string(SUBSTRING "${CMAKE_MATCH_3}" 0 ${CMAKE_MATCH_2} name)
  if(NOT name IN_LIST allowed)
    list(APPEND refused ${name})
  endif()
endforeach()

if(NOT refused STREQUAL "")
  list(REMOVE_DUPLICATES refused)
  list(SUBLIST refused 0 4 refused)
  list(JOIN refused ", " refused)
  message("This exercise may not use: ${refused}")
  message(FATAL_ERROR "The comment in its starting file says what it may.")
endif()
