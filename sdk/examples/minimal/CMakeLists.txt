cmake_minimum_required(VERSION 3.25)
project(minimal LANGUAGES CXX)

find_package(tac REQUIRED)
tac_add_backend(minimal SOURCES Minimal.cpp SPECS minimal.yaml)
