cmake_minimum_required(VERSION 3.25)
project(plain LANGUAGES C)

find_package(tac REQUIRED)
tac_add_backend(plain SOURCES plain.c SPECS plain.yaml)
