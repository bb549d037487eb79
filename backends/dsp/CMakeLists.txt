tac_add_backend(dsp SOURCES Dsp.cpp SPECS dsp.yaml)
