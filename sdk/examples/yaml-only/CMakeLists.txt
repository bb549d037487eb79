cmake_minimum_required(VERSION 3.25)
project(family LANGUAGES NONE)

find_package(tac REQUIRED)
tac_add_backend(family SPECS family.yaml family-large.yaml)
