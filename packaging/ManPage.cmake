# Writes tac-driver.1 from the --help of each command of DRIVER.

set(page ".TH TAC-DRIVER 1 \"\" \"tac ${VERSION}\"
.SH NAME
tac-driver \\- partition and quantize .tflite models across devices
")
foreach(command "" devices run check bench validate advise compare)
  execute_process(COMMAND ${DRIVER} ${command} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "OVERVIEW: " "" help "${help}")
  string(REPLACE "\nOPTIONS:\n" "" help "${help}")
  string(REGEX REPLACE "\nGeneric Options:.*" "" help "${help}")
  string(REGEX REPLACE "\n  (-[^ \n]+( <[^>\n]+>)?) +- " "\n.TP\n.B \\1\n" help "${help}")
  string(REGEX REPLACE "\n    =([^ \n]+) +-  +" "\n.br\n\\1: " help "${help}")
  string(REGEX REPLACE "\n([0-9]\\. )?([A-Z][a-zA-Z -]+):\n\n" "\n.SS \\2\n" help "${help}")
  string(REPLACE "\n  tac-driver" "\n.br\ntac-driver" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(TOUPPER "${command}" title)
  if(NOT title)
    set(title DESCRIPTION)
  endif()
  string(APPEND page ".SH ${title}\n${help}")
endforeach()
file(WRITE tac-driver.1 "${page}.SH EXIT STATUS
0 when done, 1 for bad input or an unmet constraint, and 2 for bad usage.
.SH SEE ALSO
The manual, in share/doc/tac/docs.
")
