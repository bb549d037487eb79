# Fails if a file in FOLDER includes from a folder of core/ that ALLOWED, "a|b|c", does not name.

file(GLOB files ${FOLDER}/*.h ${FOLDER}/*.cpp)
foreach(file IN LISTS files)
  file(STRINGS ${file} lines REGEX "^#include \"core/")
  list(FILTER lines EXCLUDE REGEX "\"core/(${ALLOWED})/[^/]*\"")
  if(lines)
    message(FATAL_ERROR "${file} has ${lines}, but its library does not link that folder")
  endif()
endforeach()
